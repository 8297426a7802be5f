// The taps of BSplineInterpolateImageFunction, for InterpolateTaps.cl. The spline's order is TAPS - 1.

#define ZERO_OUTSIDE 0
#define TAP_TERM(sample, x, y, z) ((x) * (y) * (z) * (sample))

// Mirrored at the first and last pixels. On an axis too short for two reflections ITK reads beyond its buffer.
INLINE int
FoldTap(int tap, int first, int last)
{
  tap = first + (int)abs(tap - first);
  tap = last - (int)abs(last - tap);
  return min(first + (int)abs(tap - first), last);
}

// Returns the index of the first tap. The polynomials are grouped as ITK groups them, for the sake of the last bit.
INLINE int
WeighTaps(COORDINATE index, double weights[TAPS])
{
  // ITK finds the centre in single precision.
  const int    centre = convert_int_rtn((float)index + (TAPS % 2 == 0 ? 0.0f : 0.5f));
  const double u = index - IntegerToDouble(centre);
  const double square = u * u;
#if TAPS == 1
  weights[0] = 1;
#elif TAPS == 2
  weights[0] = 1 - u;
  weights[1] = u;
#elif TAPS == 3
  weights[1] = 0.75 - square;
  weights[2] = 0.5 * (u - weights[1] + 1);
  weights[0] = 1 - weights[1] - weights[2];
#elif TAPS == 4
  weights[3] = 1.0 / 6 * u * u * u;
  weights[0] = 1.0 / 6 + 0.5 * u * (u - 1) - weights[3];
  weights[2] = u + weights[0] - 2 * weights[3];
  weights[1] = 1 - weights[0] - weights[2] - weights[3];
#elif TAPS == 5
  const double sixth = 1.0 / 6 * square;
  const double outer = (0.5 - u) * (0.5 - u);
  const double odd = u * (sixth - 11.0 / 24);
  const double even = 19.0 / 96 + square * (0.25 - sixth);
  weights[0] = outer * (1.0 / 24 * outer);
  weights[1] = even + odd;
  weights[3] = even - odd;
  weights[4] = weights[0] + odd + 0.5 * u;
  weights[2] = 1 - weights[0] - weights[1] - weights[3] - weights[4];
#else
  // The polynomials pair up about u = 1/2, where `p` is even and `centred` is odd.
  const double p = square - u;
  const double centred = u - 0.5;
  const double q = p * (p - 3);
  const double innerEven = 1.0 / 24 * (p * (p - 5) + 46.0 / 5);
  const double innerOdd = -1.0 / 12 * centred * (q + 4);
  const double outerEven = 1.0 / 16 * (9.0 / 5 - q);
  const double outerOdd = 1.0 / 24 * centred * (p * p - p - 5);
  weights[5] = 1.0 / 120 * u * square * square;
  weights[0] = 1.0 / 24 * (1.0 / 5 + p + p * p) - weights[5];
  weights[1] = outerEven + outerOdd;
  weights[2] = innerEven + innerOdd;
  weights[3] = innerEven - innerOdd;
  weights[4] = outerEven - outerOdd;
#endif
  return centre - (TAPS - 1) / 2;
}
