#include "Steps.h"

#include "itkSignedMaurerDistanceMapImageFilter.h"

namespace itkcl::test
{
namespace
{
[[maybe_unused]] const bool maurer = RegisterStep("SignedMaurerDistanceMap", [](const auto * input, Step & step) {
  using Image = Pointee<decltype(input)>;
  using Distances =
    std::conditional_t<std::is_same_v<Image, Bytes2D>, Doubles2D, itk::Image<float, Image::ImageDimension>>;
  const auto filter = NewDeviceFilter<itk::SignedMaurerDistanceMapImageFilter<Image, Distances>>();
  TAKE(SquaredDistance);
  TAKE(UseImageSpacing);
  TAKE(InsideIsPositive);
  return step.Run(filter, input);
});

[[maybe_unused]] const bool changeSpacing = RegisterStep("ChangeSpacing", [](const auto * input, Step & step) {
  auto output = Pointee<decltype(input)>::New();
  output->Graft(input);
  step.Take("Spacing", [&](double spacing) { output->SetSpacing(spacing); });
  return output;
});
} // namespace
} // namespace itkcl::test
