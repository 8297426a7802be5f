#include "itkcl/ColumnLaunch.h"

#include "itkcl/Stencil.h"
#include "itkcl/kernels/Columns.h"
#include "itkcl/kernels/Stencil.h"

#include <algorithm>

namespace itkcl
{
namespace
{
/** A column reads two slices more than it computes, so it is this long unless the device would lack work. */
constexpr std::int64_t LongestColumn = 16;
constexpr std::int64_t ColumnsPerComputeUnit = 2048;

/** A window takes many registers, and small groups waste fewer of those that a compute unit has left. */
constexpr std::size_t LargestGroup = 128;

/** The pixels of a block share loads and faces, but more than four spill registers or crowd out other groups. A CPU's
 * lanes are neighbouring work-items, which should read neighbouring pixels. */
Extent
BlockFor(const Device & device, unsigned int dimension)
{
  return device.type == DeviceType::CPU ? Extent{ 1, 1, 1 } : Extent{ 2, dimension == 3 ? 2 : 1, 1 };
}
} // namespace

ColumnLaunch::ColumnLaunch(const Device & device, const DeviceImage & image, unsigned int dimension)
{
  if (dimension != 2 && dimension != 3)
  {
    throw Unsupported("the image has neither two nor three dimensions");
  }
  Extent size = image.region.size;
  if (dimension == 2)
  {
    std::swap(size[1], size[2]);
  }
  if (size[0] * size[1] > CL_INT_MAX)
  {
    throw Unsupported("a slice has 2^31 pixels or more");
  }

  Extent column = BlockFor(device, dimension);
  m_Program.DefineType("PIXEL", image.type)
    .RequireDouble()
    .Define("DIMENSION", dimension)
    .Define("BLOCK_X", column[0])
    .Define("BLOCK_Y", column[1])
    .Add(kernels::Stencil())
    .Add(kernels::Columns());

  Extent count{ DivideRoundingUp(size[0], column[0]), DivideRoundingUp(size[1], column[1]), size[2] };
  column[2] =
    std::clamp<std::int64_t>(Product(count) / (ColumnsPerComputeUnit * device.computeUnits), 1, LongestColumn);
  count[2] = DivideRoundingUp(size[2], column[2]);
  m_Layout = { ToInt4(size), ToInt4(column), ToInt4(count) };
  m_Grid.groupSize = std::min(device.GroupSize(), LargestGroup);
  m_Grid.groups = DivideRoundingUp<std::uint64_t>(Product(count), m_Grid.groupSize);
}
} // namespace itkcl
