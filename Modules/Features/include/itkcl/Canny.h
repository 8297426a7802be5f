#ifndef itkcl_Canny_h
#define itkcl_Canny_h

#include "itkcl/SeparableConvolution.h"

namespace itkcl
{
/** Those of ITK's CannyEdgeDetectionImageFilter, with its Gaussian as passes. */
struct CannySettings
{
  unsigned int                 dimension{};
  std::vector<ConvolutionPass> smoothing;

  /** In the output's type. An edge has a pixel above the upper, and continues through those above the lower. */
  Scalar lowerThreshold;
  Scalar upperThreshold;
};

/** Sets the pixels of `output`, which is of float or double, to 1 on edges and to 0 elsewhere. `strengths`, if present,
 * is a like image that gets what the thresholds are applied to. All images have one region. */
void
Canny(Queue &               queue,
      const DeviceImage &   input,
      const DeviceImage &   output,
      const CannySettings & settings,
      const DeviceImage &   strengths = {});
} // namespace itkcl

#endif
