#include "Case.h"

#include "itkCLOtsuMultipleThresholdsBase.h"
#include "itkImageToHistogramFilter.h"
#include "itkLiThresholdImageFilter.h"
#include "itkMaximumProjectionImageFilter.h"
#include "itkMeanProjectionImageFilter.h"
#include "itkMinimumMaximumImageFilter.h"
#include "itkMinimumProjectionImageFilter.h"
#include "itkOtsuThresholdImageFilter.h"
#include "itkStatisticsImageFilter.h"
#include "itkSumProjectionImageFilter.h"

namespace itkcl::bench
{
namespace
{
template <typename TImage>
using Mask = itk::Image<unsigned char, TImage::ImageDimension>;

template <typename TImage>
using Otsu = itk::OtsuThresholdImageFilter<TImage, Mask<TImage>>;
template <typename TImage>
using Li = itk::LiThresholdImageFilter<TImage, Mask<TImage>>;
template <typename TImage>
using OtsuMultiple = itk::CLOtsuMultipleThresholdsBase<TImage, TImage>;
template <typename TImage>
using MaximumProjection = itk::MaximumProjectionImageFilter<TImage, TImage>;
template <typename TImage>
using MinimumProjection = itk::MinimumProjectionImageFilter<TImage, TImage>;
template <typename TImage>
using MeanProjection = itk::MeanProjectionImageFilter<TImage, TImage>;
template <typename TImage>
using SumProjection = itk::SumProjectionImageFilter<TImage, TImage>;

constexpr ScalarType Float = ScalarType::Float32;

constexpr auto KeepDefaults = [](auto &, double) {};
constexpr auto SetAxis = [](auto & f, double v) { f.SetProjectionDimension(v); };

[[maybe_unused]] const std::array registered{
  Register<itk::StatisticsImageFilter>({ nullptr, { 0 }, Float, { 0 } }, KeepDefaults),
  Register<Otsu>({ "bins", { 256, 4096 }, Float, { 256 } }, [](auto & f, double v) { f.SetNumberOfHistogramBins(v); }),
  RegisterFor<Li, float>({ nullptr, { 0 }, Float, {} }, KeepDefaults),
  RegisterFor<OtsuMultiple, float>({ "thresholds", { 2 }, Float, {} },
                                   [](auto & f, double v) { f.SetNumberOfThresholds(v); }),
  RegisterFor<itk::MinimumMaximumImageFilter, float>({ nullptr, { 0 }, Float, {} }, KeepDefaults),
  RegisterFor<itk::Statistics::ImageToHistogramFilter, float>({ nullptr, { 0 }, Float, {} }, KeepDefaults),
  Register<MaximumProjection>({ "axis", { 0, 1, 2 }, Float, {} }, SetAxis),
  RegisterFor<MinimumProjection, float>({ "axis", { 2 }, Float, {} }, SetAxis),
  RegisterFor<MeanProjection, float>({ "axis", { 0, 2 }, Float, {} }, SetAxis),
  RegisterFor<SumProjection, float>({ "axis", { 0, 2 }, Float, {} }, SetAxis)
};
} // namespace
} // namespace itkcl::bench
