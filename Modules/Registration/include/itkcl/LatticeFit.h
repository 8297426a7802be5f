#ifndef itkcl_LatticeFit_h
#define itkcl_LatticeFit_h

#include "itkcl/ControlLattice.h"
#include "itkcl/LogHistogram.h"

namespace itkcl
{
/** N4's B-spline approximation, which is that of Lee, Wolberg and Shin.
 *
 * Where a pixel has the weight w for a control point, the confidence c and the residual r, that point becomes
 * sum(c r w^3 / S) / sum(c w^2), with S the pixel's sum of w^2. On a regular grid both w and S are products over the
 * axes, so each sum contracts the image along one axis after another. The order is fixed, and so are the bits.
 */
class LatticeFit
{
public:
  /** The images are floats. Pixels that are NaN in `values` are left out. `confidence` is optional. */
  LatticeFit(Queue & queue, const SplineAxes & axes, const DeviceImage & values, DeviceImage confidence);

  /** Adds to `lattice` the fit to what `values`, which is NaN in the same places, exceeds its sharpened self by. */
  void
  AddResidual(const DeviceImage &        values,
              const LogBins &            bins,
              const std::vector<float> & sharpened,
              const DeviceImage &        lattice) const;

private:
  /** The samples of an axis, cut into segments that each have the same control points. */
  struct Axis
  {
    Axis(Queue & queue, const SplineAxis & samples);

    cl_int controlPoints;
    cl_int segmentCount{};
    Buffer segments;
    Buffer segmentsOfPoints;
    Buffer confidenceWeights;
    Buffer residualWeights;
  };

  /** `kernel` contracts the last axis, and takes `arguments` after those of SumSegments. */
  DeviceImage
  Contract(DeviceImage image, Buffer Axis::* weights, const char * kernel, std::vector<KernelArgument> arguments) const;

  Queue &           m_Queue;
  cl_int            m_Taps;
  Program           m_Program;
  std::vector<Axis> m_Axes;
  DeviceImage       m_Confidence;
  DeviceImage       m_Denominators;
};
} // namespace itkcl

#endif
