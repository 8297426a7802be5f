#ifndef itkcl_SplineLines_h
#define itkcl_SplineLines_h

#include "itkcl/Queue.h"

namespace itkcl
{
/** An array as lines along one axis, for a kernel that changes their length. SplineLines.cl has its twin. */
struct SplineLines
{
  SplineLines(const Extent & size, unsigned int components, unsigned int axis, std::int64_t newLength)
    : stride(components)
    , inputLength(static_cast<cl_int>(size[axis]))
    , outputLength(static_cast<cl_int>(newLength))
  {
    for (unsigned int other = 0; other < AxisCount; ++other)
    {
      stride *= other < axis ? size[other] : 1;
      blocks *= other > axis ? size[other] : 1;
    }
  }

  /** A work-item for each output of every `blocksPerItem`th block. */
  Grid
  GetGrid(const Device & device, std::int64_t blocksPerItem = 1) const
  {
    const std::uint64_t items = stride * outputLength * DivideRoundingUp(blocks, blocksPerItem);
    return { DivideRoundingUp(items, device.GroupSize()), device.GroupSize() };
  }

  cl_long stride;
  cl_long blocks{ 1 };
  cl_int  inputLength;
  cl_int  outputLength;
};
} // namespace itkcl

#endif
