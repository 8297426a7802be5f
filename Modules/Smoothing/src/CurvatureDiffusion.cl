// Whitaker and Xue's modified curvature diffusion, as a formula for TimeStep.cl. Follows Conductance.cl.

// What ITK adds to a squared gradient before it divides by the root.
#define LEAST_SQUARED_NORM 1e-10

INLINE double
Flux(const Window * window, int3 position, int axis, const Equation * equation)
{
  const double squaredGradient = SquaredGradientAtFace(window, position, axis, equation);
  return NormalDerivative(window, position, axis, equation) * rsqrt(LEAST_SQUARED_NORM + squaredGradient) *
         Conductivity(squaredGradient, equation);
}

// The divergence is the speed of the level set, so the gradient is taken upwind: towards the neighbours that are higher
// if the pixel rises, and towards the lower ones if it sinks.
INLINE double
Rate(const Window * window, int3 position, double divergence, const Equation * equation)
{
  const bool rises = divergence > 0;
  double     squaredGradient = 0;
  FOR_AXES(axis)
  {
    const double backward = NormalDerivative(window, position - Unit(axis), axis, equation);
    const double forward = NormalDerivative(window, position, axis, equation);
    squaredGradient = (backward < 0) == rises ? fma(backward, backward, squaredGradient) : squaredGradient;
    squaredGradient = (forward > 0) == rises ? fma(forward, forward, squaredGradient) : squaredGradient;
  }
  return sqrt(squaredGradient) * divergence;
}
