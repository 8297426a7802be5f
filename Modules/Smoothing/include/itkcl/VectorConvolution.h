#ifndef itkcl_VectorConvolution_h
#define itkcl_VectorConvolution_h

#include "itkcl/WeightedWindow.h"

#include <functional>

/** \file
 * Weighted sums over the neighbours of each component of an image of real vectors. As in ITK's vector filters, products
 * and sums are rounded to the components' type, in the order of the weights, and the image's edge repeats.
 */

namespace itkcl
{
/** Throws Unsupported for a weight that is infinite or NaN. */
void
RequireFinite(const WeightedWindow & box);

/** Computes `region` of `output`, which has the input's type. */
void
ConvolveVectors(Queue &                queue,
                const DeviceImage &    input,
                const DeviceImage &    output,
                const Region &         region,
                const WeightedWindow & box);

/** Applies the boxes in turn to a whole image, and leaves the result in `output`, with one more image as scratch.
 *
 * `provide` returns the first image. It can compute that into its argument, which is `output` if there is no box.
 */
void
ConvolveVectorsInTurn(Queue &                                                 queue,
                      const std::function<DeviceImage(const DeviceImage &)> & provide,
                      const DeviceImage &                                     output,
                      const std::vector<WeightedWindow> &                     boxes);
} // namespace itkcl

#endif
