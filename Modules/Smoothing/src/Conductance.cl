// What the anisotropic diffusions share: a face conducts less, the steeper the gradient there. Follows Equation.cl.
//
// Every rounding to the pixel's type is where ITK has it. Between those, products in double are regrouped and fused,
// which errs by a few units of 2^-53 of a difference between pixels, as any exponential but the host's would. Float is
// no option: these equations magnify an error from step to step, the curvature's about tenfold in five.

INLINE void
Prepare(Equation * equation, global const double * meanSquaredGradient)
{
  const double mean = meanSquaredGradient ? *meanSquaredGradient : equation->meanSquaredGradient;
  const double scale = (PIXEL)(mean * equation->conductance * equation->conductance * -2);
  // At a scale of zero, nothing conducts.
  equation->decay = isinf(M_LOG2E / scale) ? -DBL_MAX : M_LOG2E / scale;
  equation->timeStep *= scale == 0 ? 0 : 1;
}

// The derivative across the face between a pixel and the next along an axis.
INLINE double
NormalDerivative(const Window * window, int3 position, int axis, const Equation * equation)
{
  return ForwardDifference(window, position, axis) * equation->scales[axis];
}

// Along the face, the gradient is the mean of the two pixels' central derivatives.
INLINE double
SquaredGradientAtFace(const Window * window, int3 position, int axis, const Equation * equation)
{
  const double normal = NormalDerivative(window, position, axis, equation);
  double       sum = normal * normal;
  FOR_AXES(other)
  {
    if (other != axis)
    {
      const double tangent = ((double)CentralDifference(window, position, other) +
                              (double)CentralDifference(window, position + Unit(axis), other)) *
                             (0.25 * equation->scales[other]);
      sum = fma(tangent, tangent, sum);
    }
  }
  return sum;
}

// Two to the power of a squared gradient times the decay. The built-in exp2() branches to serve all of its range, which
// keeps a compiler from interleaving the faces.
INLINE double
Conductivity(double squaredGradient, const Equation * equation)
{
  // Adding this leaves the nearest integer in the lowest bits.
  const double rounder = 0x1.8p52;
  const double rounded = fma(squaredGradient, equation->decay, rounder);
  const double whole = rounded - rounder;
  const double rest = fma(squaredGradient, equation->decay, -whole);

  // Interpolates (2^x - 1) / x at Chebyshev's nodes on [-1/2, 1/2], which puts 2^x within 2^-54.
  const double coefficients[] = { 4.4549605981865186e-10, 7.072585949269223e-09, 1.0178062445845774e-07,
                                  1.321544258792169e-06,  1.525273382983612e-05, 0.0001540353044173605,
                                  0.0013333558146416936,  0.009618129107606888,  0.0555041086648216,
                                  0.24022650695910097,    0.6931471805599453 };
  double       power = coefficients[0];
  UNROLL for (int i = 1; i < 11; ++i)
  {
    power = fma(power, rest, coefficients[i]);
  }
  power = fma(power, rest, 1.0) * as_double((as_ulong(rounded) + 1023) << 52);
  return whole < -1022 ? 0 : power;
}
