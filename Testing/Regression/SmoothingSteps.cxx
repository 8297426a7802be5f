#include "Steps.h"

#include "itkDiscreteGaussianImageFilter.h"
#include "itkMedianImageFilter.h"

namespace itkcl::test
{
namespace
{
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
} // namespace
} // namespace itkcl::test
