#include "Steps.h"

#include "itkSignedMaurerDistanceMapImageFilter.h"

namespace itkcl::test
{
namespace
{
[[maybe_unused]] const bool maurer = RegisterStep("SignedMaurerDistanceMap", [](const auto * input, Step & step) {
  using Image = Pointee<decltype(input)>;
  using Distances = itk::Image<float, Image::ImageDimension>;
  const auto filter = NewDeviceFilter<itk::SignedMaurerDistanceMapImageFilter<Image, Distances>>();
  TAKE(SquaredDistance);
  TAKE(UseImageSpacing);
  TAKE(InsideIsPositive);
  return step.Run(filter, input);
});
} // namespace
} // namespace itkcl::test
