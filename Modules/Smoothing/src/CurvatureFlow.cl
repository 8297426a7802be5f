// Level sets that move by their mean curvature, as a formula for TimeStep.cl, in ITK's types and order. Follows
// Equation.cl. It has no conductance and no fluxes.

// Below this squared gradient, ITK leaves a pixel as it is.
#define FLAT 1e-9

INLINE void
Prepare(Equation * equation, global const double * meanSquaredGradient)
{}

INLINE double
Flux(const Window * window, int3 position, int axis, const Equation * equation)
{
  return 0;
}

INLINE double
Rate(const Window * window, int3 position, double divergence, const Equation * equation)
{
  double first[DIMENSION];
  double second[DIMENSION];
  double squaredGradient = 0;
  FOR_AXES(i)
  {
    const double scale = equation->scales[i];
    const PIXEL  bend = At(window, position + Unit(i)) - 2 * At(window, position) + At(window, position - Unit(i));
    first[i] = 0.5 * CentralDifference(window, position, i) * scale;
    second[i] = bend * (scale * scale);
    squaredGradient += first[i] * first[i];
  }

  double sum = 0;
  FOR_AXES(i)
  {
    const double across =
      DIMENSION == 2 ? second[LAST_AXIS - i] : second[(i + 1) % DIMENSION] + second[(i + 2) % DIMENSION];
    sum += across * (first[i] * first[i]);
  }
  FOR_AXES(i)
  {
    FOR_AXES(j)
    {
      if (j > i)
      {
        const PIXEL twist = At(window, position - Unit(i) - Unit(j)) - At(window, position - Unit(i) + Unit(j)) -
                            At(window, position + Unit(i) - Unit(j)) + At(window, position + Unit(i) + Unit(j));
        sum -= 2 * first[i] * first[j] * (0.25 * twist * equation->scales[i] * equation->scales[j]);
      }
    }
  }
  return squaredGradient < FLAT ? 0 : sum / squaredGradient;
}
