#include "itkcl/Objectness.h"

#include "itkcl/kernels/Eigenvalues.h"
#include "itkcl/kernels/KeepStrongest.h"
#include "itkcl/kernels/Objectness.h"

#include <algorithm>

namespace itkcl
{
void
Objectness(Queue &                      queue,
           const Hessians &             hessians,
           ScalarType                   tensorType,
           const ObjectnessParameters & parameters,
           const DeviceImage &          output,
           const Region &               slab)
{
  if (parameters.objectDimension >= hessians.dimension || !TraitsOf(tensorType).isFloat)
  {
    throw Unsupported("the object's dimension is not below the image's, or the tensors are not real");
  }
  // A tile's candidates should be enough for several turns of the group, unless that leaves the device idle.
  const Device &      device = queue.GetDevice();
  const std::uint64_t largestTile = std::min<std::uint64_t>(8 * device.GroupSize(), device.UsableLocalMemory() / 4);
  const std::uint64_t tileSize =
    std::min(RoundUp(slab.Count() / device.computeUnits / 2 + 1, device.GroupSize()), largestTile);
  Program program = hessians.StartProgram();
  program.DefineType("REAL", tensorType)
    .DefineType("OUTPUT", output.type)
    .Define("LARGEST_TILE", static_cast<std::int64_t>(largestTile))
    .Add(kernels::Eigenvalues())
    .Add(kernels::Objectness());
  queue.Launch(program,
               "MeasureObjectness",
               { DivideRoundingUp(slab.Count(), tileSize), device.GroupSize() },
               hessians.values,
               hessians.layout,
               output,
               cl_ulong{ output.region.BeginOf(slab) },
               cl_ulong{ output.region.EndOf(slab) },
               static_cast<cl_uint>(tileSize),
               parameters);
}

void
StrongestResponse::Add(Queue & queue, const DeviceImage & measures, const Hessians & hessians, double sigma)
{
  const std::size_t groupSize = queue.GetDevice().GroupSize();
  Program           program = hessians.StartProgram();
  program.DefineType("OUTPUT", strongest.type)
    .DefineType("REAL", tensors.buffer ? tensors.type : ScalarType::Float64)
    .Add(kernels::KeepStrongest());
  queue.Launch(program,
               "KeepStrongest",
               { DivideRoundingUp(strongest.count, groupSize), groupSize },
               measures,
               hessians.values,
               hessians.layout,
               static_cast<cl_float>(sigma),
               cl_int{ isEmpty ? 1 : 0 },
               baseline,
               strongest,
               scales,
               tensors,
               cl_ulong{ strongest.count });
  isEmpty = false;
}
} // namespace itkcl
