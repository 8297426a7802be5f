// The taps of WindowedSincInterpolateImageFunction, for InterpolateTaps.cl.
//
//   WINDOW        an itkcl::Interpolator::Window
//   WINDOW_REAL   the type of its argument and its value
//   ZERO_OUTSIDE  whether pixels beyond the image are zero; else its edge repeats

#define RADIUS (TAPS / 2)
#define TAP_TERM(sample, x, y, z) ((sample) * (x) * (y) * (z))

INLINE int
FoldTap(int tap, int first, int last)
{
  return clamp(tap, first, last);
}

// Near zero the quotient rounds to one, which must not depend on the last bit of a device's sine.
INLINE double
SineRatio(double angle)
{
  return fabs(angle) < 0x1p-26 ? 1 : sin(angle) / angle;
}

INLINE WINDOW_REAL
Window(WINDOW_REAL x)
{
  const double angle = x * (M_PI / RADIUS);
  switch (WINDOW)
  {
    case 0: // Cosine
      return cos(0.5 * angle);
    case 1: // Hamming
      return 0.54 + 0.46 * cos(angle);
    case 2: // Welch
      return 1 - x * (1.0 / (RADIUS * RADIUS)) * x;
    case 3: // Lanczos
      return SineRatio(angle);
    default: // Blackman
      return 0.42 + 0.5 * cos(angle) + 0.08 * cos(2 * angle);
  }
}

// A copy for each tap would be most of the kernel.
static __attribute__((noinline)) double
WindowedSinc(double x)
{
  return Window(x) * SineRatio(M_PI * x);
}

// Returns the index of the first tap.
INLINE int
WeighTaps(COORDINATE index, double weights[TAPS])
{
  const int    base = FLOOR_COORDINATE(index);
  const double fraction = index - IntegerToDouble(base);
  double       distance = fraction + RADIUS;
  UNROLL for (int tap = 0; tap < TAPS; ++tap)
  {
    distance -= 1;
    weights[tap] = fraction == 0 ? (tap == RADIUS - 1 ? 1.0 : 0.0) : WindowedSinc(distance);
  }
  return base - (RADIUS - 1);
}
