#include "Steps.h"

#include "itkBinaryThresholdImageFilter.h"
#include "itkDiscreteGaussianImageFilter.h"
#include "itkMedianImageFilter.h"
#include "itkOtsuThresholdImageFilter.h"
#include "itkRescaleIntensityImageFilter.h"

namespace itkcl::test
{
namespace
{
[[maybe_unused]] const bool binaryThreshold = RegisterStep("BinaryThreshold", [](const auto * input, Step & step) {
  using Image = Pointee<decltype(input)>;
  const auto filter = NewDeviceFilter<itk::BinaryThresholdImageFilter<Image, MaskFor<Image>>>();
  TAKE(LowerThreshold);
  TAKE(UpperThreshold);
  return step.Run(filter, input);
});

[[maybe_unused]] const bool discreteGaussian = RegisterStep("DiscreteGaussian", [](const auto * input, Step & step) {
  using Image = Pointee<decltype(input)>;
  const auto filter = NewDeviceFilter<itk::DiscreteGaussianImageFilter<Image>>();
  TAKE(Variance);
  TAKE(MaximumKernelWidth);
  TAKE(MaximumError);
  return step.Run(filter, input);
});

[[maybe_unused]] const bool median = RegisterStep("Median", [](const auto * input, Step & step) {
  using Image = Pointee<decltype(input)>;
  const auto filter = NewDeviceFilter<itk::MedianImageFilter<Image, Image>>();
  TAKE(Radius);
  return step.Run(filter, input);
});

[[maybe_unused]] const bool otsuThreshold = RegisterStep("OtsuThreshold", [](const auto * input, Step & step) {
  using Image = Pointee<decltype(input)>;
  const auto filter = NewDeviceFilter<itk::OtsuThresholdImageFilter<Image, MaskFor<Image>>>();
  TAKE(InsideValue);
  TAKE(OutsideValue);
  TAKE(NumberOfHistogramBins);
  TAKE(AutoMinimumMaximum);
  TAKE(ReturnBinMidpoint);
  AnyImage output = step.Run(filter, input);
  std::cout << "Threshold " << +filter->GetThreshold() << '\n';
  return output;
});

[[maybe_unused]] const bool rescaleToBytes = RegisterStep("RescaleToBytes", [](const auto * input, Step & step) {
  using Image = Pointee<decltype(input)>;
  return step.Run(itk::RescaleIntensityImageFilter<Image, MaskFor<Image>>::New(), input);
});
} // namespace
} // namespace itkcl::test
