#ifndef itkcl_BinaryReconstruction_h
#define itkcl_BinaryReconstruction_h

#include "itkcl/BinaryMorphology.h"

/** \file
 * Filters that keep or replace whole components of a binary image. The output has the input's type and region.
 */

namespace itkcl
{
/** Makes foreground of the other pixels that no path of such pixels links with the border of the first `dimension`
 * axes. */
void
BinaryFillhole(Queue &             queue,
               const DeviceImage & input,
               const DeviceImage & output,
               unsigned int        dimension,
               const Scalar &      foreground,
               bool                fullyConnected);

/** Makes background of the objects that an erosion would remove entirely. */
void
BinaryOpeningByReconstruction(Queue &                    queue,
                              const DeviceImage &        input,
                              const DeviceImage &        output,
                              const StructuringElement & element,
                              const BinaryValues &       values,
                              bool                       fullyConnected);

/** Makes foreground of the gaps that a dilation would fill entirely. */
void
BinaryClosingByReconstruction(Queue &                    queue,
                              const DeviceImage &        input,
                              const DeviceImage &        output,
                              const StructuringElement & element,
                              const Scalar &             foreground,
                              bool                       fullyConnected);

/** For the choice that a substitute makes. */
Cost
CostOfBinaryFillhole(unsigned int dimension);

/** The same for the opening and the closing. */
Cost
CostOfBinaryReconstruction(unsigned int dimension, const Extent & radius);
} // namespace itkcl

#endif
