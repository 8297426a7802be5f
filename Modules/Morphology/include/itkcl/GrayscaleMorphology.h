#ifndef itkcl_GrayscaleMorphology_h
#define itkcl_GrayscaleMorphology_h

#include "itkcl/Queue.h"
#include "itkcl/StructuringElement.h"

#include <optional>

namespace itkcl
{
/** Computes `region` of `output` as the largest input pixel at the element's offsets. Pixels beyond the input count as
 * `boundary`, by default the lowest finite value. */
void
GrayscaleDilate(Queue &                       queue,
                const DeviceImage &           input,
                const DeviceImage &           output,
                const Region &                region,
                const StructuringElement &    element,
                const std::optional<Scalar> & boundary = {});

/** The same with the smallest pixel, and by default the highest finite value. */
void
GrayscaleErode(Queue &                       queue,
               const DeviceImage &           input,
               const DeviceImage &           output,
               const Region &                region,
               const StructuringElement &    element,
               const std::optional<Scalar> & boundary = {});
} // namespace itkcl

#endif
