#ifndef itkcl_BSplineCoefficients_h
#define itkcl_BSplineCoefficients_h

#include "itkcl/Queue.h"

namespace itkcl
{
/** The coefficients of the B-spline of `order`, 0 to 5, that passes through a scalar image mirrored at its edges.
 *
 * They have the region of `image` and the bits of ITK's BSplineDecompositionImageFilter: the pixels are cast to
 * `coefficientType`, float or double, and each of the first `dimension` axes is then filtered in double, x first.
 * The result may share the pixels of `image`, so it must not be changed.
 */
DeviceImage
BSplineCoefficients(Queue &             queue,
                    const DeviceImage & image,
                    unsigned int        dimension,
                    unsigned int        order,
                    ScalarType          coefficientType);
} // namespace itkcl

#endif
