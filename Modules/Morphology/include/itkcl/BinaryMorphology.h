#ifndef itkcl_BinaryMorphology_h
#define itkcl_BinaryMorphology_h

#include "itkcl/Queue.h"
#include "itkcl/StructuringElement.h"

namespace itkcl
{
/** Both values have the input's type. */
struct BinaryValues
{
  Scalar foreground;
  Scalar background; ///< What a pixel becomes when it stops being foreground.
};

/** Computes `region` of `output` as ITK's BinaryDilateImageFilter does. Pixels that are not foreground before or after
 * keep their value. */
void
BinaryDilate(Queue &                    queue,
             const DeviceImage &        input,
             const DeviceImage &        output,
             const Region &             region,
             const StructuringElement & element,
             const BinaryValues &       values,
             bool                       boundaryToForeground = false);

/** The same for BinaryErodeImageFilter. */
void
BinaryErode(Queue &                    queue,
            const DeviceImage &        input,
            const DeviceImage &        output,
            const Region &             region,
            const StructuringElement & element,
            const BinaryValues &       values,
            bool                       boundaryToForeground = true);
} // namespace itkcl

#endif
