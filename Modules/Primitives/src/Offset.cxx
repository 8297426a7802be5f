#include "itkcl/Offset.h"

#include "itkcl/kernels/Offset.h"
#include "itkcl/kernels/Stencil.h"

#include <limits>

namespace itkcl
{
Program
StartProgramWithOffsets(const Device & device, std::uint64_t mostElements)
{
  // A CPU gains nothing from narrow offsets, so one variant serves all of its images.
  const bool isNarrow = device.type != DeviceType::CPU && mostElements <= std::numeric_limits<cl_uint>::max();
  Program    program;
  program.DefineType("OFFSET", isNarrow ? ScalarType::UInt32 : ScalarType::UInt64)
    .Add(kernels::Stencil())
    .Add(kernels::Offset());
  return program;
}
} // namespace itkcl
