// Perona and Malik's diffusion, as a formula for TimeStep.cl. Follows Conductance.cl.

INLINE double
Flux(const Window * window, int3 position, int axis, const Equation * equation)
{
  return NormalDerivative(window, position, axis, equation) *
         Conductivity(SquaredGradientAtFace(window, position, axis, equation), equation);
}

INLINE double
Rate(const Window * window, int3 position, double divergence, const Equation * equation)
{
  return divergence;
}
