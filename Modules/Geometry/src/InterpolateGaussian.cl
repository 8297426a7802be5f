// GaussianInterpolateImageFunction and LabelImageGaussianInterpolateImageFunction. Follows Sampler.cl.
//
// A pixel's weight is a difference of the error function at its edges. ITK's goes through the host's exp and log, whose
// last bits no device repeats, and those bits decide between labels that tie and how a flat image is truncated. So a
// result that is too near to such a decision is listed as a doubt, and worked out again from the host's values.
//
//   TAPS          the most pixels in a window along an axis
//   PICKS_LABELS  which of the two interpolators

#define LISTS_DOUBTS (PICKS_LABELS || !OUTPUT_IS_FLOAT)

// A window of so many labels, times its pixels, is left to ITK.
#define MOST_LABEL_WORK (1 << 20)

typedef struct
{
  bool isInDoubt;
  bool givesUp;
} State;

typedef struct
{
  int3 first;
  int3 count;
} Window;

// For each axis: the error function's arguments at the edges of the window's pixels, then its values, then weights.
typedef double Edges[3][TAPS + 1];

// vnl_erf: the incomplete gamma function P(1/2, x^2), by its series or by Lentz's continued fraction. It is good to
// only 3e-7, so a true erf would not do.
static __attribute__((noinline)) double
ItkErf(double x)
{
  const double square = x * x;
  const double tolerance = 3e-7;
  if (!(square > 0))
  {
    return 0;
  }
  const double logGammaOfHalf = 0.572364942924847; // As VNL approximates it.
  const double factor = exp(-square + 0.5 * log(square) - logGammaOfHalf);
  if (square < 1.5)
  {
    double term = 2;
    double sum = 2;
    for (double divisor = 1.5; term >= sum * tolerance; divisor += 1)
    {
      term *= square / divisor;
      sum += term;
    }
    return copysign(sum * factor, x);
  }
  double denominator = square + 1 - 0.5;
  double upper = 1e30;
  double lower = 1 / denominator;
  double fraction = lower;
  double change = 0;
  for (double i = 1; fabs(change - 1) >= tolerance && i <= 100; i += 1)
  {
    const double numerator = i * (0.5 - i);
    denominator += 2;
    lower = 1 / (numerator * lower + denominator);
    upper = denominator + numerator / upper;
    change = lower * upper;
    fraction *= change;
  }
  return copysign(1 - factor * fraction, x);
}

INLINE Window
WindowAround(Sampler sampler, Coordinates index)
{
  const double3 centre = convert_double3(index) + 0.5;
  const double3 cutOff = DOUBLE3(sampler.gaussian.cutOff);
  const int3    first = max(convert_int3(floor(TO_COORDINATES(centre - cutOff))), INT3(sampler.raster.first));
  const int3    end = min(convert_int3(ceil(TO_COORDINATES(centre + cutOff))), INT3(sampler.raster.last) + 1);
  const Window  window = { first, end - first };
  return window;
}

INLINE int
CountAlong(Window window, int axis)
{
  return axis == 0 ? window.count.x : (axis == 1 ? window.count.y : window.count.z);
}

INLINE void
FindArguments(Sampler sampler, Window window, Coordinates index, Edges edges)
{
  const double3 scale = DOUBLE3(sampler.gaussian.scale);
  double3       argument = (-0.5 - convert_double3(index) + convert_double3(window.first)) * scale;
  for (int edge = 0; edge <= max(window.count.x, max(window.count.y, window.count.z)); ++edge)
  {
    edges[0][edge] = argument.x;
    edges[1][edge] = argument.y;
    edges[2][edge] = argument.z;
    argument += scale;
  }
}

// Runs `body` with each `value` of a window, in ITK's order, and its `weight`.
#define FOR_EACH_IN_WINDOW(body)                                                                                 \
  for (int z = 0; z < window.count.z; ++z)                                                                       \
  {                                                                                                              \
    for (int y = 0; y < window.count.y; ++y)                                                                     \
    {                                                                                                            \
      global const SAMPLE * row = sampler.samples + PixelOffset(sampler.raster, window.first + (int3)(0, y, z)); \
      for (int x = 0; x < window.count.x; ++x)                                                                   \
      {                                                                                                          \
        const Value  value = row[x];                                                                             \
        const double weight = weights[0][x] * weights[1][y] * (DIMENSION == 3 ? weights[2][z] : 1.0);            \
        body                                                                                                     \
      }                                                                                                          \
    }                                                                                                            \
  }

// ITK compares labels as doubles, which merges only those of 64 bits.
#if PICKS_LABELS && SAMPLE_BYTES < 8
typedef SAMPLE Value;
#else
typedef double Value;
#endif

// The lowest and the highest value in a window that is not empty.
INLINE void
FindRange(Sampler sampler, State * state, Window window, Value * lowest, Value * highest)
{
  *lowest = *highest = sampler.samples[PixelOffset(sampler.raster, window.first)];
  for (int z = 0; z < window.count.z; ++z)
  {
    for (int y = 0; y < window.count.y; ++y)
    {
      global const SAMPLE * row = sampler.samples + PixelOffset(sampler.raster, window.first + (int3)(0, y, z));
      for (int x = 0; x < window.count.x; ++x)
      {
        const Value value = row[x];
        *lowest = value < *lowest ? value : *lowest;
        *highest = value > *highest ? value : *highest;
        state->givesUp |= value != value;
      }
    }
  }
}

// The result, from the error function's values. `lowest` and `highest` are for labels only.
INLINE double
Evaluate(Sampler sampler, State * state, Window window, Edges weights, Value lowest, Value highest)
{
  for (int axis = 0; axis < DIMENSION; ++axis)
  {
    for (int i = 0; i < CountAlong(window, axis); ++i)
    {
      weights[axis][i] = weights[axis][i + 1] - weights[axis][i];
    }
  }
  // Each value of the error function is within 2^-47 of the host's, and the weights along an axis sum to at most two.
  const double slack = 0x1p-40 * (window.count.x + window.count.y + window.count.z);

#if PICKS_LABELS
  // A pass for each label, upwards. The winner is the one whose running sum is the first to reach the highest level.
  Value  best = 0;
  double bestPeak = 0;
  double secondPeak = 0;
  int    bestTime = 0;
  int    time = 0;
  for (Value label = lowest; !state->givesUp;)
  {
    const int start = time;
    Value     next = highest;
    double    sum = 0;
    double    peak = 0;
    int       peakTime = 0;
    FOR_EACH_IN_WINDOW({
      next = value > label && value < next ? value : next;
      if (value == label)
      {
        sum += weight;
        peakTime = sum > peak ? time - start : peakTime;
        peak = sum > peak ? sum : peak;
      }
      ++time;
    })
    secondPeak = fmax(secondPeak, fmin(peak, bestPeak));
    if (peak > bestPeak || (peak == bestPeak && peakTime < bestTime))
    {
      best = label;
      bestPeak = peak;
      bestTime = peakTime;
    }
    if (label == highest)
    {
      break;
    }
    label = next;
    state->givesUp = time > MOST_LABEL_WORK;
  }
  state->isInDoubt = bestPeak - secondPeak <= slack;
  return best;
#else
  double sum = 0;
  double total = 0;
  double largest = 0;
  FOR_EACH_IN_WINDOW({
    sum += value * weight;
    total += weight;
    largest = fabs(value) > largest ? fabs(value) : largest;
  })
  const double mean = sum / total;
  const double margin = 2 * slack * largest / total;
  state->isInDoubt = LISTS_DOUBTS && ToOutput(mean - margin) != ToOutput(mean + margin);
  return mean;
#endif
}

INLINE double
Interpolate(Sampler sampler, State * state, Coordinates index, int component)
{
  const Window window = WindowAround(sampler, index);
  Value        lowest = 0;
  Value        highest = 0;
  if (PICKS_LABELS)
  {
    if (all(window.count > 0))
    {
      FindRange(sampler, state, window, &lowest, &highest);
    }
    if (lowest == highest)
    {
      return lowest;
    }
  }
  Edges edges;
  FindArguments(sampler, window, index, edges);
  for (int axis = 0; axis < DIMENSION; ++axis)
  {
    for (int edge = 0; edge <= CountAlong(window, axis); ++edge)
    {
      edges[axis][edge] = ItkErf(edges[axis][edge]);
    }
  }
  return Evaluate(sampler, state, window, edges, lowest, highest);
}

#if LISTS_DOUBTS

typedef struct
{
  long   outputOffset;
  double index[3];
} Doubt;

// `counts` has the number of doubts, and whether any pixel gave up.
INLINE void
NoteDoubt(State * state, global uint * counts, global Doubt * doubts, long outputOffset, Coordinates index)
{
  if (state->givesUp)
  {
    atomic_or(counts + 1, 1);
  }
  else if (state->isInDoubt)
  {
    const Doubt doubt = { outputOffset, { index.x, index.y, index.z } };
    doubts[atomic_inc(counts)] = doubt;
  }
  state->isInDoubt = false;
}

// Runs twice for `count` doubts from `first`: without an output, to fill `table` with the error function's arguments;
// and with one, when the host has put the values in their place. A doubt has `stride` entries for each axis.
GROUP_KERNEL void
SettleDoubts(global const SAMPLE * samples,
             Raster                raster,
             GaussianShape         gaussian,
             global const Doubt *  doubts,
             uint                  first,
             uint                  count,
             global double *       table,
             int                   stride,
             global OUTPUT *       output)
{
  if (get_global_id(0) >= count)
  {
    return;
  }
  const Sampler     sampler = { samples, raster, gaussian };
  const Doubt       doubt = doubts[first + get_global_id(0)];
  const Coordinates index = TO_COORDINATES(DOUBLE3(doubt.index));
  const Window      window = WindowAround(sampler, index);
  Edges             edges;
  FindArguments(sampler, window, index, edges);
  for (int axis = 0; axis < DIMENSION; ++axis)
  {
    global double * entries = table + (get_global_id(0) * DIMENSION + axis) * stride;
    for (int edge = 0; edge < stride; ++edge)
    {
      if (output == 0)
      {
        entries[edge] = edge <= CountAlong(window, axis) ? edges[axis][edge] : 0;
      }
      else
      {
        edges[axis][edge] = entries[edge];
      }
    }
  }
  if (output != 0)
  {
    State state = { false, false };
    Value lowest = 0;
    Value highest = 0;
    if (PICKS_LABELS)
    {
      FindRange(sampler, &state, window, &lowest, &highest);
    }
    output[doubt.outputOffset] = ToOutput(Evaluate(sampler, &state, window, edges, lowest, highest));
  }
}

#endif
