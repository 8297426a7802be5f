// Steps that the cases of any family may use, so they need none to be built.

#include "Steps.h"

#include "itkRescaleIntensityImageFilter.h"

namespace itkcl::test
{
namespace
{
[[maybe_unused]] const bool rescaleToBytes = RegisterStep("RescaleToBytes", [](const auto * input, Step & step) {
  using Image = Pointee<decltype(input)>;
  return step.Run(itk::RescaleIntensityImageFilter<Image, MaskFor<Image>>::New(), input);
});
} // namespace
} // namespace itkcl::test
