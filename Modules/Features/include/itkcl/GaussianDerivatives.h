#ifndef itkcl_GaussianDerivatives_h
#define itkcl_GaussianDerivatives_h

#include "itkcl/Hessians.h"
#include "itkcl/RecursiveGaussian.h"

/** \file
 * Derivatives of a scalar image in physical units, by recursive Gaussians, of which there is one for each axis.
 * The order of the passes, and the floats between them, are those of ITK's filters.
 */

namespace itkcl
{
/** The length of the gradient, cast to the output's type. */
void
GaussianGradientMagnitude(Queue &                           queue,
                          const DeviceImage &               input,
                          const std::vector<AxisGaussian> & gaussians,
                          const DeviceImage &               output);

/** The sum of the second derivatives, cast to the output's type. */
void
GaussianLaplacian(Queue &                           queue,
                  const DeviceImage &               input,
                  const std::vector<AxisGaussian> & gaussians,
                  const DeviceImage &               output);

/** As planes of floats, which hold every bit of ITK's tensors. */
Hessians
GaussianHessian(Queue & queue, const DeviceImage & input, const std::vector<AxisGaussian> & gaussians);

/** As an image of tensors. */
void
GaussianHessian(Queue &                           queue,
                const DeviceImage &               input,
                const std::vector<AxisGaussian> & gaussians,
                const DeviceImage &               output);
} // namespace itkcl

#endif
