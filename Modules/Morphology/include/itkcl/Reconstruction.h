#ifndef itkcl_Reconstruction_h
#define itkcl_Reconstruction_h

#include "itkcl/Cost.h"
#include "itkcl/Queue.h"

/** \file
 * Greyscale reconstruction, and the operations that differ from it only in their marker. Each takes images of one type
 * and region, and waits for its result. Each throws Unsupported for a NaN, and for a marker that lies beyond its mask.
 */

namespace itkcl
{
/** Which way the marker moves. */
enum class ReconstructBy : std::uint8_t
{
  Dilation, ///< The marker rises, up to the mask.
  Erosion   ///< The marker sinks, down to the mask.
};

/** Which pixels are neighbours. */
struct Connectivity
{
  unsigned int dimension; ///< 2 or 3. A volume has a border along z even if it is one slice thick.
  bool         isFull;    ///< Whether pixels that share only an edge or a corner are neighbours.
};

/** Spreads each value of `marker` to the neighbours, as far as `mask` lets it, until nothing changes. */
void
Reconstruct(Queue &              queue,
            ReconstructBy        by,
            const Connectivity & connectivity,
            const DeviceImage &  marker,
            const DeviceImage &  mask,
            const DeviceImage &  output);

/** Reconstructs, and then does so again from the mask's own values at the pixels that kept the marker's. */
void
ReconstructPreservingIntensities(Queue &              queue,
                                 ReconstructBy        by,
                                 const Connectivity & connectivity,
                                 const DeviceImage &  marker,
                                 const DeviceImage &  mask,
                                 const DeviceImage &  output);

/** Takes `height` off every maximum, by dilation, or adds it to every minimum, by erosion. */
void
SuppressExtrema(Queue &              queue,
                ReconstructBy        by,
                const Connectivity & connectivity,
                double               height,
                const DeviceImage &  input,
                const DeviceImage &  output);

/** Raises each pixel to the lowest level at which a path leads from it to the border. */
void
FillGrayscaleHoles(Queue &              queue,
                   const Connectivity & connectivity,
                   const DeviceImage &  input,
                   const DeviceImage &  output);

/** For the choice that a substitute makes. */
Cost
CostOfReconstruction(const Connectivity & connectivity);
} // namespace itkcl

#endif
