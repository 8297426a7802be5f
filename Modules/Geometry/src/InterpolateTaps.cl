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
  bool        hasSliceSums;
  bool        wasInDoubt;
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

// Returns `sum` with the terms of a slice added: one by one in ITK's order, or else `separably`, row by row with fused
// operations and without `weight`.
INLINE double
SumSlice(Sampler sampler, const State * state, bool separably, int tap, double weight, double sum)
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
      if (separably)
      {
        rowSum = fma(value, state->x.weights[x], rowSum);
      }
      else
      {
        sum += TAP_TERM(value, state->x.weights[x], state->y.weights[y], weight);
      }
    }
    sum = separably ? fma(rowSum, state->y.weights[y], sum) : sum;
  }
  return sum;
}

// Differs from ITK's sum by a few roundings of the terms in double, as that does from the true one: 1e-14 of them, even
// on a flat image or a large offset. That is enough for a real result.
INLINE double
SumSeparably(Sampler sampler, State * state, int first, const double weights[TAPS])
{
  const int advance = state->hasSliceSums ? (int)min((uint)(first - state->firstSlice), (uint)TAPS) : TAPS;
  state->firstSlice = first;
  state->hasSliceSums = true;
  _Pragma("unroll 1") for (int tap = TAPS - advance; tap < TAPS; ++tap)
  {
    UNROLL for (int i = 1; i < TAPS; ++i)
    {
      state->sliceSums[i - 1] = state->sliceSums[i];
    }
    state->sliceSums[TAPS - 1] = SumSlice(sampler, state, true, first + tap, 1, 0);
  }
  double sum = 0;
  UNROLL for (int tap = 0; tap < TAPS; ++tap)
  {
    sum = fma(state->sliceSums[tap], weights[tap], sum);
  }
  return sum;
}

// Uses up the weights.
INLINE double
SumInOrder(Sampler sampler, const State * state, int first, double weights[TAPS])
{
  double sum = 0;
  _Pragma("unroll 1") for (int tap = 0; tap < TAPS; ++tap)
  {
    sum = SumSlice(sampler, state, false, first + tap, weights[0], sum);
    // Shifting keeps the weights in registers, as indexing would not.
    UNROLL for (int i = 1; i < TAPS; ++i)
    {
      weights[i - 1] = weights[i];
    }
  }
  return sum;
}

// Whether the order of summation could change an integer result, as it does wherever the image is flat. For pixels of
// up to 16 bits: a prefilter amplifies by at most 7.5 along an axis, so the terms' magnitudes add up to less than 2^25,
// and a term meets fewer than 2^10 roundings in the two sums together.
INLINE bool
IsInDoubt(double sum)
{
  const double margin = 0x1p-18;
  return ToOutput(sum - margin) != ToOutput(sum + margin);
}

INLINE double
Interpolate(Sampler sampler, State * state, Coordinates index, int component)
{
  if (DIMENSION == 2 || !state->isKnown || index.x != state->index.x || index.y != state->index.y)
  {
    FindTaps(sampler.raster, 0, index.x, &state->x);
    FindTaps(sampler.raster, 1, index.y, &state->y);
    state->index = index;
    state->isKnown = true;
    state->hasSliceSums = false;
  }
  if (DIMENSION == 2)
  {
    return SumSlice(sampler, state, OUTPUT_IS_FLOAT, 0, 1, 0);
  }

  double    weights[TAPS];
  const int first = WeighTaps(index.z, weights);
  // One doubt is usually followed by more, so then the separable sum is not even tried.
  if (OUTPUT_IS_FLOAT || (INPUT_BYTES <= 2 && !state->wasInDoubt))
  {
    const double sum = SumSeparably(sampler, state, first, weights);
    if (OUTPUT_IS_FLOAT || !IsInDoubt(sum))
    {
      return sum;
    }
  }
  const double sum = SumInOrder(sampler, state, first, weights);
  state->wasInDoubt = IsInDoubt(sum);
  return sum;
}
