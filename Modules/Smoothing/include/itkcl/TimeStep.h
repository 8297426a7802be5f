#ifndef itkcl_TimeStep_h
#define itkcl_TimeStep_h

#include "itkcl/Queue.h"

/** \file
 * Explicit steps of the equations that smooth an image of float or double. Nothing flows through the image's faces.
 */

namespace itkcl
{
/** The formula of each is in the kernel file of its name, or in CurvatureFlow.cl. */
enum class Flow : std::uint8_t
{
  GradientDiffusion,
  CurvatureDiffusion,
  Curvature
};

/** A flow and its parameters. */
struct Equation
{
  Flow                          flow{};
  unsigned int                  dimension{};
  std::array<double, AxisCount> scales{}; ///< The reciprocals of the spacing.
  double                        timeStep{};

  /** For the diffusions, which spare a gradient that is well above `conductance` times the root of the mean. */
  double conductance{};
  double meanSquaredGradient{};
};

/** Returns a buffer with one double, and does not wait for it. */
Buffer
MeanSquaredGradient(Queue & queue, const DeviceImage & image, const Equation & equation);

/** The two images have one type and region. A `meanSquaredGradient` replaces the equation's. */
void
TimeStep(Queue &             queue,
         const DeviceImage & current,
         const DeviceImage & next,
         const Equation &    equation,
         const Buffer &      meanSquaredGradient = {});
} // namespace itkcl

#endif
