#include "FilterSeries.h"

#include "itkAbsImageFilter.h"
#include "itkAddImageFilter.h"
#include "itkAndImageFilter.h"
#include "itkBinaryThresholdImageFilter.h"
#include "itkCastImageFilter.h"
#include "itkClampImageFilter.h"
#include "itkDivideImageFilter.h"
#include "itkExpImageFilter.h"
#include "itkIntensityWindowingImageFilter.h"
#include "itkLogImageFilter.h"
#include "itkMaskImageFilter.h"
#include "itkMaximumImageFilter.h"
#include "itkMinimumImageFilter.h"
#include "itkMultiplyImageFilter.h"
#include "itkNormalizeImageFilter.h"
#include "itkNotImageFilter.h"
#include "itkOrImageFilter.h"
#include "itkRescaleIntensityImageFilter.h"
#include "itkShiftScaleImageFilter.h"
#include "itkSigmoidImageFilter.h"
#include "itkSqrtImageFilter.h"
#include "itkSubtractImageFilter.h"
#include "itkThresholdImageFilter.h"

namespace itkcl::bench
{
namespace
{
template <Content VSecond>
constexpr auto SetSecond = [](auto & filter, Given & given) { filter.SetInput2(given(VSecond)); };

template <template <typename...> typename TFilter, typename TPixels>
bool
AddOfTwoImages(TPixels pixels)
{
  return Add<TFilter, T, T, T>(pixels, { "images", { 2 } }, SetSecond<Content::Shifted>);
}

[[maybe_unused]] const std::array registered{
  Add<itk::BinaryThresholdImageFilter, T, std::uint8_t>(Usual, {}, [](auto & f, Given &) { f.SetLowerThreshold(100); }),
  Add<itk::MultiplyImageFilter, T, T, T>(Usual,
                                         { "constant", { 3 } },
                                         [](auto & f, Given & g) { f.SetConstant2(g.value); }),
  AddOfTwoImages<itk::AddImageFilter>(Usual),
  AddOfTwoImages<itk::DivideImageFilter>(Usual),
  AddOfTwoImages<itk::SubtractImageFilter>(Floats),
  AddOfTwoImages<itk::MaximumImageFilter>(Floats),
  AddOfTwoImages<itk::MinimumImageFilter>(Shorts),
  AddOfTwoImages<itk::AndImageFilter>(Bytes),
  AddOfTwoImages<itk::OrImageFilter>(Shorts),
  Add<itk::MaskImageFilter, T, std::uint8_t, T>(Usual, { "images", { 2 } }, SetSecond<Content::Mask>),
  Add<itk::CastImageFilter, T, float>(Integers),
  Add<itk::CastImageFilter, T, std::int16_t>(Floats),
  Add<itk::AbsImageFilter, T, T>(Pixels<std::int16_t, float>()),
  Add<itk::SqrtImageFilter, T, T>(Floats, On(Content::Positive)),
  Add<itk::LogImageFilter, T, T>(Floats, On(Content::Positive)),
  Add<itk::ExpImageFilter, T, T>(Floats, On(Content::Waves)),
  Add<itk::NotImageFilter, T, T>(Integers, On(Content::Mask)),
  Add<itk::ClampImageFilter, T, T>(Usual, {}, [](auto & f, Given &) { f.SetBounds(100, 200); }),
  Add<itk::ThresholdImageFilter, T>(Usual, {}, [](auto & f, Given &) { f.ThresholdOutside(100, 200); }),
  Add<itk::ShiftScaleImageFilter, T, T>(Usual, {}, [](auto & f, Given &) { f.SetScale(100); }),
  Add<itk::RescaleIntensityImageFilter, T, T>(Usual,
                                              {},
                                              [](auto & f, Given &) {
                                                f.SetOutputMinimum(0);
                                                f.SetOutputMaximum(255);
                                              }),
  Add<itk::IntensityWindowingImageFilter, T, T>(Usual,
                                                {},
                                                [](auto & f, Given &) {
                                                  f.SetWindowMinimum(40);
                                                  f.SetWindowMaximum(200);
                                                }),
  Add<itk::NormalizeImageFilter, T, T>(Floats),
  Add<itk::NormalizeImageFilter, T, double>(Shorts),
  Add<itk::SigmoidImageFilter, T, T>(Usual, {}, [](auto & f, Given &) { f.SetAlpha(100); })
};
} // namespace
} // namespace itkcl::bench
