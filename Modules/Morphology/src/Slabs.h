#ifndef itkcl_Slabs_h
#define itkcl_Slabs_h

#include "itkcl/DeviceRun.h"
#include "itkcl/Transform.h"

/** \file
 * Between element-wise steps, which need images of one layout, and a slab of a larger output.
 */

namespace itkcl
{
/** Calls `compute` with an image that holds just the slab, and puts its pixels into the output. */
template <typename TCompute>
void
ComputeApart(Queue & queue, const DeviceImage & output, const Region & slab, const TCompute & compute)
{
  if (slab == output.region)
  {
    compute(output);
    return;
  }
  const DeviceImage part = AllocateImage(queue, output.type, slab);
  compute(part);
  queue.Copy(part, output, slab);
}

/** DeviceRun::GenerateOutput() for an operation whose result has the input's type. */
inline void
GenerateAndCast(DeviceRun & run, const Extent & reach, const DeviceRun::SlabOperation & operation)
{
  Queue & queue = run.GetQueue();
  run.GenerateOutput(reach, [&](const DeviceImage & input, const DeviceImage & output, const Region & slab) {
    if (input.type == output.type)
    {
      operation(input, output, slab);
      return;
    }
    const DeviceImage result = AllocateImage(queue, input.type, slab);
    operation(input, result, slab);
    ComputeApart(queue, output, slab, [&](const DeviceImage & part) { Cast(queue, result, part, slab); });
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
