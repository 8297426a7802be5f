#include "FieldKernel.h"

#include "itkcl/Reduce.h"
#include "itkcl/PrimitivePlan.h"
#include "itkcl/kernels/FieldKernel.h"
#include "itkcl/kernels/FieldTotals.h"
#include "itkcl/kernels/FieldTotalsOfGroups.h"
#include "itkcl/kernels/GroupReduce.h"
#include "itkcl/kernels/Stencil.h"

#include <algorithm>

namespace itkcl
{
namespace
{
constexpr std::int64_t GroupWidth = 32;
constexpr std::int64_t LongestWalk = 16;

/** Enough that the last of them leave little of the device idle. */
constexpr std::int64_t GroupsPerComputeUnit = 16;

/** A work-item takes several pixels along the last axis, over which it spreads the cost of its group's totals. */
Extent
TileFor(const Device & device, const Region & region, unsigned int dimension)
{
  const auto         groupSize = static_cast<std::int64_t>(device.GroupSize());
  const std::int64_t width = std::min(GroupWidth, groupSize);
  const std::int64_t walk = Product(region.size) / (groupSize * GroupsPerComputeUnit * device.computeUnits);
  Extent             tile{ width, groupSize / width, 1 };
  tile[dimension == 3 ? 2 : 1] *= std::clamp<std::int64_t>(walk, 1, LongestWalk);
  return tile;
}
} // namespace

FieldKernel::FieldKernel(Queue &             queue,
                         const Program &     kernels,
                         const DeviceImage & field,
                         const Region &      region,
                         ScalarType          coordinateType)
  : m_Queue(queue)
  , m_Tiles{ { field, field, region, TileFor(queue.GetDevice(), region, field.components) }, ToInt4(region.index) }
  , m_Program(InterpolationProgram(field.components, coordinateType))
{
  if (!TraitsOf(field.type).isFloat || (field.components != 2 && field.components != 3))
  {
    throw Unsupported("the field's pixels are not two or three real numbers");
  }
  m_Program.DefineType("FIELD", field.type).Define("ITEMS_X", m_Tiles.stencil.tile.s[0]);
  m_Program.Add(kernels::Stencil()).Add(kernels::FieldTotals()).Add(kernels::GroupReduce()).Add(kernels::FieldKernel());
  m_Program.Add(kernels);
}

Program
FieldKernel::GetProgram(std::uint64_t mostElements) const
{
  return Program(m_Program).DefineType("OFFSET", IndexTypeFor(mostElements));
}

Grid
FieldKernel::GetGrid() const
{
  return m_Tiles.stencil.GetGrid(m_Queue.GetDevice().GroupSize());
}

Buffer
FieldKernel::Combine(const DeviceArray & ofGroups) const
{
  const Program program = Program().Add(kernels::FieldTotals()).Add(kernels::FieldTotalsOfGroups());
  return Reduce(m_Queue, { program, sizeof(FieldTotals) }, { ofGroups });
}

FieldTotals
ReadTotals(Queue & queue, const Buffer & totals)
{
  return queue.Read<FieldTotals>(totals, 1).front();
}
} // namespace itkcl
