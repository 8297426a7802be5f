#ifndef itkcl_DistanceMap_h
#define itkcl_DistanceMap_h

#include "itkcl/Queue.h"

namespace itkcl
{
/** The parameters of ITK's filter. */
struct DistanceMapOptions
{
  Scalar                        background; ///< In the input's type. Every other value is inside.
  std::array<double, AxisCount> spacing{ 1, 1, 1 };
  bool                          isSquared{};
  bool                          insideIsPositive{};
};

/** The signed Euclidean distance from each pixel to the contour: the inside pixels that touch the background, even by a
 * corner. Every bit is that of ITK's SignedMaurerDistanceMapImageFilter.
 *
 * The images have one region, and the output is float or double. A volume needs one more image of the output's type.
 * Throws Unsupported for a geometry in which the output's type cannot tell neighbouring pixels apart.
 */
void
SignedDistanceMap(Queue &                    queue,
                  const DeviceImage &        input,
                  const DeviceImage &        output,
                  const DistanceMapOptions & options);
} // namespace itkcl

#endif
