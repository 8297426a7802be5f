// Interpolation from TAPS pixels along each axis, whose weights multiply. Follows Sampler.cl, and BSplineTaps.cl or
// SincTaps.cl.

typedef struct
{
  double weights[TAPS];
  int    places[TAPS]; // In what the device holds; negative for a pixel that counts as zero.
} Taps;

// A work-item's next pixel lies in the next slice. Unless the mapping tilts the slices, it has the same x and y in the
// input, and so the same taps along those axes, and most of the same slices.
typedef struct
{
  bool        isKnown;
  Coordinates index;
  Taps        x, y;
  int         firstSlice;
  double      sliceSums[TAPS];
} State;

INLINE int
PlaceOfTap(Raster raster, int axis, int tap)
{
  const int folded = FoldTap(tap, raster.first[axis], raster.last[axis]);
  return ZERO_OUTSIDE && folded != tap ? -1 : folded - raster.firstHeld[axis];
}

INLINE void
FindTaps(Raster raster, int axis, COORDINATE index, Taps * taps)
{
  const int first = WeighTaps(index, taps->weights);
  UNROLL for (int tap = 0; tap < TAPS; ++tap)
  {
    taps->places[tap] = PlaceOfTap(raster, axis, first + tap);
  }
}

// Real results are summed row by row and slice by slice, with fused operations. That is still in double, so it differs
// from ITK's order by a few roundings of the terms, as ITK's does from the true sum: 1e-14 of them, even on a flat
// image or a large offset. Integer results keep ITK's order, since a flat image puts them on the edge of truncation.
//
// For reals, returns the sum of one slice; for integers, `sum` with that slice's terms added.
INLINE double
SumSlice(Sampler sampler, const State * state, int tap, double weight, double sum)
{
  const int z = DIMENSION == 3 ? PlaceOfTap(sampler.raster, 2, tap) : 0;
  if (ZERO_OUTSIDE && z < 0)
  {
    return sum;
  }
  UNROLL for (int y = 0; y < TAPS; ++y)
  {
    if (ZERO_OUTSIDE && state->y.places[y] < 0)
    {
      continue;
    }
    const OFFSET row = z * SliceStride(sampler.raster) + state->y.places[y] * RowStride(sampler.raster);
    double       rowSum = 0;
    UNROLL for (int x = 0; x < TAPS; ++x)
    {
      const double value =
        ZERO_OUTSIDE && state->x.places[x] < 0 ? (SAMPLE)0 : sampler.samples[row + state->x.places[x]];
#if OUTPUT_IS_FLOAT
      rowSum = fma(value, state->x.weights[x], rowSum);
#else
      sum += TAP_TERM(value, state->x.weights[x], state->y.weights[y], weight);
#endif
    }
#if OUTPUT_IS_FLOAT
    sum = fma(rowSum, state->y.weights[y], sum);
#endif
  }
  return sum;
}

INLINE double
Interpolate(Sampler sampler, State * state, Coordinates index, int component)
{
  const bool isInLine = DIMENSION == 3 && state->isKnown && index.x == state->index.x && index.y == state->index.y;
  if (!isInLine)
  {
    FindTaps(sampler.raster, 0, index.x, &state->x);
    FindTaps(sampler.raster, 1, index.y, &state->y);
    state->index = index;
    state->isKnown = true;
  }
  if (DIMENSION == 2)
  {
    return SumSlice(sampler, state, 0, 1, 0);
  }

  double    weights[TAPS];
  const int first = WeighTaps(index.z, weights);
  double    sum = 0;
#if OUTPUT_IS_FLOAT
  const int advance = isInLine ? (int)min((uint)(first - state->firstSlice), (uint)TAPS) : TAPS;
  state->firstSlice = first;
  _Pragma("unroll 1") for (int tap = TAPS - advance; tap < TAPS; ++tap)
  {
    UNROLL for (int i = 1; i < TAPS; ++i)
    {
      state->sliceSums[i - 1] = state->sliceSums[i];
    }
    state->sliceSums[TAPS - 1] = SumSlice(sampler, state, first + tap, 1, 0);
  }
  UNROLL for (int tap = 0; tap < TAPS; ++tap)
  {
    sum = fma(state->sliceSums[tap], weights[tap], sum);
  }
#else
  _Pragma("unroll 1") for (int tap = 0; tap < TAPS; ++tap)
  {
    sum = SumSlice(sampler, state, first + tap, weights[0], sum);
    // Shifting keeps the weights in registers, as indexing would not.
    UNROLL for (int i = 1; i < TAPS; ++i)
    {
      weights[i - 1] = weights[i];
    }
  }
#endif
  return sum;
}
