#ifndef itkcl_VectorConvolution_h
#define itkcl_VectorConvolution_h

#include "itkcl/Queue.h"

#include <functional>

/** \file
 * Weighted sums over the neighbours of each component of an image of real vectors. As in ITK's vector filters, products
 * and sums are rounded to the components' type, and the image's edge repeats.
 */

namespace itkcl
{
/** A weight for each pixel of a box, in the order of memory, which is also the order of addition. */
struct WeightBox
{
  Extent              radius{};
  std::vector<double> weights;
};

/** Throws Unsupported for a weight that is infinite or NaN. */
void
RequireFinite(const WeightBox & box);

/** Computes `region` of `output`, which has the input's type. */
void
ConvolveVectors(Queue &             queue,
                const DeviceImage & input,
                const DeviceImage & output,
                const Region &      region,
                const WeightBox &   box);

/** Applies the boxes in turn to a whole image, and leaves the result in `output`, with one more image as scratch.
 *
 * `provide` returns the first image. It can compute that into its argument, which is `output` if there is no box.
 */
void
ConvolveVectorsInTurn(Queue &                                                 queue,
                      const std::function<DeviceImage(const DeviceImage &)> & provide,
                      const DeviceImage &                                     output,
                      const std::vector<WeightBox> &                          boxes);
} // namespace itkcl

#endif
