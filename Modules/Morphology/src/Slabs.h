#ifndef itkcl_Slabs_h
#define itkcl_Slabs_h

#include "itkcl/DeviceRun.h"
#include "itkcl/Slab.h"

/** \file
 * What the morphological operations share when they go slab by slab.
 */

namespace itkcl
{
/** DeviceRun::GenerateOutput() for an operation whose result has the input's type. */
inline void
GenerateAndCast(DeviceRun & run, const Extent & reach, const DeviceRun::SlabOperation & operation)
{
  run.GenerateOutput(reach, [&](const DeviceImage & input, const DeviceImage & output, const Region & slab) {
    ComputeAs(
      input.type, run.GetQueue(), output, slab, [&](const DeviceImage & result) { operation(input, result, slab); });
  });
}

inline Extent
Twice(const Extent & radius)
{
  return { 2 * radius[0], 2 * radius[1], 2 * radius[2] };
}

/** For the result of the first step of an opening or closing. With a safe border, it goes on beyond the image. */
inline DeviceImage
AllocateHalfway(Queue & queue, const DeviceImage & input, const Region & slab, const Extent & radius, bool safeBorder)
{
  const Region needed = slab.Padded(radius);
  return AllocateImage(queue, input.type, safeBorder ? needed : needed.Cropped(input.region));
}
} // namespace itkcl

#endif
