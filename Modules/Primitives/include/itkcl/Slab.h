#ifndef itkcl_Slab_h
#define itkcl_Slab_h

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
  const DeviceImage part = AllocateImage(queue, output.type, slab, output.components);
  compute(part);
  queue.Copy(part, output, slab);
}

/** Calls `compute` with an image of `type` that holds the slab, and leaves its pixels, cast, in the output. */
template <typename TCompute>
void
ComputeAs(ScalarType type, Queue & queue, const DeviceImage & output, const Region & slab, const TCompute & compute)
{
  if (type == output.type)
  {
    compute(output);
    return;
  }
  const DeviceImage result = AllocateImage(queue, type, slab, output.components);
  compute(result);
  ComputeApart(queue, output, slab, [&](const DeviceImage & part) { Cast(queue, result, part, slab); });
}
} // namespace itkcl

#endif
