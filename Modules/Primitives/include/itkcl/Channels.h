#ifndef itkcl_Channels_h
#define itkcl_Channels_h

#include "itkcl/Queue.h"

/** \file
 * Lets operations on scalar images serve images whose pixels have several components.
 */

namespace itkcl
{
/** The same memory as a scalar image with longer rows. Right for what treats the columns independently. */
DeviceImage
AsScalars(const DeviceImage & image);

/** The same on the host. */
HostImage
AsScalars(const HostImage & image);

/** What `region` of an image becomes in AsScalars(). */
Region
AsScalars(const Region & region, unsigned int components);

/** A new scalar image of one component of `part`. */
DeviceImage
ExtractChannel(Queue & queue, const DeviceImage & image, const Region & part, unsigned int component);

/** Writes a scalar image of the same type to one component of the pixels of its region. */
void
InsertChannel(Queue & queue, const DeviceImage & channel, const DeviceImage & image, unsigned int component);

/** Computes `slab` of `output` by `operation(input, output, slab)` on the scalar images of each component in turn.
 * A pixel depends on those within `reach`. Scalar images are passed as they are. */
template <typename TOperation>
void
ForEachChannel(Queue &             queue,
               const DeviceImage & input,
               const DeviceImage & output,
               const Region &      slab,
               const Extent &      reach,
               const TOperation &  operation)
{
  if (input.components == 1 && output.components == 1)
  {
    operation(input, output, slab);
    return;
  }
  const DeviceImage result = AllocateImage(queue, output.type, slab);
  for (unsigned int component = 0; component < output.components; ++component)
  {
    operation(ExtractChannel(queue, input, slab.Padded(reach).Cropped(input.region), component), result, slab);
    InsertChannel(queue, result, output, component);
  }
}
} // namespace itkcl

#endif
