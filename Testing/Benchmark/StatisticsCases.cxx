#include "FilterSeries.h"

#include "itkCLOtsuMultipleThresholdsBase.h"
#include "itkHuangThresholdImageFilter.h"
#include "itkImageToHistogramFilter.h"
#include "itkIntermodesThresholdImageFilter.h"
#include "itkIsoDataThresholdImageFilter.h"
#include "itkKittlerIllingworthThresholdImageFilter.h"
#include "itkLiThresholdImageFilter.h"
#include "itkMaskedImageToHistogramFilter.h"
#include "itkMaximumEntropyThresholdImageFilter.h"
#include "itkMaximumProjectionImageFilter.h"
#include "itkMeanProjectionImageFilter.h"
#include "itkMinimumMaximumImageFilter.h"
#include "itkMinimumProjectionImageFilter.h"
#include "itkMomentsThresholdImageFilter.h"
#include "itkOtsuThresholdImageFilter.h"
#include "itkRenyiEntropyThresholdImageFilter.h"
#include "itkShanbhagThresholdImageFilter.h"
#include "itkStatisticsImageFilter.h"
#include "itkSumProjectionImageFilter.h"
#include "itkTriangleThresholdImageFilter.h"
#include "itkYenThresholdImageFilter.h"

namespace itkcl::bench
{
namespace
{
/** These differ from Otsu's only in ITK's calculator, and some of those reject a histogram with one mode. */
template <template <typename...> typename... TFilters>
bool
AddThresholds()
{
  return (Add<TFilters, T, std::uint8_t>(Floats, On(Content::TwoModes)) && ...);
}

constexpr auto SetMask = [](auto & filter, Given & given) {
  filter.SetMaskImage(given(Content::Mask));
  filter.SetMaskValue(1);
};

constexpr auto SetBins = [](auto & filter, Given & given) { filter.SetNumberOfHistogramBins(given.value); };
constexpr auto SetThresholds = [](auto & filter, Given & given) { filter.SetNumberOfThresholds(given.value); };
constexpr auto SetAxis = [](auto & filter, Given & given) { filter.SetProjectionDimension(given.value); };

[[maybe_unused]] const std::array registered{
  Add<itk::StatisticsImageFilter, T>(Usual),
  Add<itk::MinimumMaximumImageFilter, T>(Usual),
  Add<itk::Statistics::ImageToHistogramFilter, T>(Usual),
  Add<itk::Statistics::MaskedImageToHistogramFilter, T, std::uint8_t>(Floats, {}, SetMask),
  Add<itk::OtsuThresholdImageFilter, T, std::uint8_t>(Usual, { "bins", { 256, 4096 } }, SetBins),
  AddThresholds<itk::HuangThresholdImageFilter,
                itk::IntermodesThresholdImageFilter,
                itk::IsoDataThresholdImageFilter,
                itk::KittlerIllingworthThresholdImageFilter,
                itk::LiThresholdImageFilter,
                itk::MaximumEntropyThresholdImageFilter,
                itk::MomentsThresholdImageFilter,
                itk::RenyiEntropyThresholdImageFilter,
                itk::ShanbhagThresholdImageFilter,
                itk::TriangleThresholdImageFilter,
                itk::YenThresholdImageFilter>(),
  AddIn<2, itk::CLOtsuMultipleThresholdsBase, T, std::uint8_t>(Shorts, { "thresholds", { 1, 2 } }, SetThresholds),
  AddIn<3, itk::CLOtsuMultipleThresholdsBase, T, T>(Floats, { "thresholds", { 1, 2 } }, SetThresholds),
  AddIn<3, itk::MaximumProjectionImageFilter, T, T>(Usual, { "axis", { 0, 2 } }, SetAxis),
  AddIn<3, itk::MinimumProjectionImageFilter, T, T>(Floats, { "axis", { 1 } }, SetAxis),
  AddIn<3, itk::MeanProjectionImageFilter, T, double>(Usual, { "axis", { 0, 2 } }, SetAxis),
  AddIn<3, itk::SumProjectionImageFilter, T, T>(Floats, { "axis", { 0, 2 } }, SetAxis)
};
} // namespace
} // namespace itkcl::bench
