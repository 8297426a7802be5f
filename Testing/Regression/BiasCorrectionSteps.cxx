#include "Steps.h"

#include "itkN4BiasFieldCorrectionImageFilter.h"

namespace itkcl::test
{
namespace
{
/** Takes bytes, and corrects them as floats, raised by `Offset`. */
[[maybe_unused]] const bool n4 = RegisterStep("N4BiasFieldCorrection", [](const auto * input, Step & step) -> AnyImage {
  if constexpr (std::is_same_v<Pointee<decltype(input)>, Bytes3D>)
  {
    const auto scan = Floats3D::New();
    scan->SetRegions(input->GetBufferedRegion());
    scan->Allocate();
    float offset = 0;
    step.Take("Offset", [&](double value) { offset = static_cast<float>(value); });
    std::transform(input->GetBufferPointer(),
                   input->GetBufferPointer() + input->GetPixelContainer()->Size(),
                   scan->GetBufferPointer(),
                   [&](float pixel) { return pixel + offset; });

    const auto filter = NewDeviceFilter<itk::N4BiasFieldCorrectionImageFilter<Floats3D>>();
    TAKE(NumberOfControlPoints);
    return step.Run(filter, scan.get());
  }
  throw std::invalid_argument("N4BiasFieldCorrection takes uint8 in three dimensions");
});
} // namespace
} // namespace itkcl::test
