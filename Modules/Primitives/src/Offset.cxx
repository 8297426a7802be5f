#include "itkcl/Offset.h"

#include "itkcl/PrimitivePlan.h"
#include "itkcl/kernels/Offset.h"
#include "itkcl/kernels/Stencil.h"

namespace itkcl
{
Program
StartProgramWithOffsets(const Device & device, std::uint64_t mostElements)
{
  // A CPU gains nothing from narrow offsets, so one variant serves all of its images.
  Program program;
  program.DefineType("OFFSET", device.type == DeviceType::CPU ? ScalarType::UInt64 : IndexTypeFor(mostElements))
    .Add(kernels::Stencil())
    .Add(kernels::Offset());
  return program;
}
} // namespace itkcl
