// Contracts lines of samples to lines of control points, in two steps. A work-item first sums one segment of a line for
// each of its TAPS control points; then one gathers a point's sums. Follows SplineLines.cl and LogBins.cl.

typedef struct
{
  int begin;
  int end;
  int firstPoint;
} Segment;

// What is summed. The kind is a constant in each kernel.
typedef struct
{
  enum
  {
    PlainValues,
    Confidences,
    Residuals
  } kind;
  global const float *  confidence; // Optional.
  global const float2 * sharpened;  // For each bin, its value and the step to the next.
  LogBins               bins;
} Terms;

// Outside the centres on either side, ITK takes the last.
INLINE float
Sharpened(Terms terms, float value)
{
  const float  last = terms.bins.count - 1;
  const float  position = PositionAmong(terms.bins, value);
  const float  inside = position >= 0 && position < last ? position : last;
  const float2 line = terms.sharpened[(int)inside];
  return line.x + line.y * (inside - trunc(inside));
}

INLINE float
TermOf(Terms terms, float value, float confidence)
{
  if (terms.kind == PlainValues)
  {
    return value;
  }
  const float term = terms.kind == Confidences ? confidence : confidence * (value - Sharpened(terms, value));
  return isnan(value) ? 0 : term;
}

// So many loads are issued before the first is used.
#define BATCH 8

INLINE void
SumSegment(global const float * restrict values,
           global const Segment * restrict segments,
           global const float * restrict weights,
           SplineLines lines,
           global float * restrict segmentSums,
           Terms terms)
{
  const Place place = OwnPlace(lines);
  if (place.block >= lines.blocks)
  {
    return;
  }
  const Segment segment = segments[place.position];
  const long    start = IndexIn(lines, lines.inputLength, place.block, 0, place.line);
  float         sums[TAPS] = { 0 };
  for (int first = segment.begin; first < segment.end; first += BATCH)
  {
    float2 batch[BATCH];
    UNROLL for (int i = 0; i < BATCH; ++i)
    {
      const long index = start + min(first + i, segment.end - 1) * lines.stride;
      batch[i] = (float2)(values[index], terms.confidence != 0 ? terms.confidence[index] : 1);
    }
    UNROLL for (int i = 0; i < BATCH; ++i)
    {
      const float term = first + i < segment.end ? TermOf(terms, batch[i].x, batch[i].y) : 0;
      UNROLL for (int tap = 0; tap < TAPS; ++tap)
      {
        sums[tap] = fma(term, weights[min(first + i, segment.end - 1) * TAPS + tap], sums[tap]);
      }
    }
  }
  UNROLL for (int tap = 0; tap < TAPS; ++tap)
  {
    const long position = place.position * TAPS + tap;
    segmentSums[IndexIn(lines, lines.outputLength * TAPS, place.block, position, place.line)] = sums[tap];
  }
}

GROUP_KERNEL void
SumSegments(global const float * restrict values,
            global const Segment * restrict segments,
            global const float * restrict weights,
            SplineLines lines,
            global float * restrict segmentSums)
{
  const Terms terms = { PlainValues };
  SumSegment(values, segments, weights, lines, segmentSums, terms);
}

GROUP_KERNEL void
SumConfidences(global const float * restrict values,
               global const Segment * restrict segments,
               global const float * restrict weights,
               SplineLines lines,
               global float * restrict segmentSums,
               global const float * restrict confidence)
{
  const Terms terms = { Confidences, confidence };
  SumSegment(values, segments, weights, lines, segmentSums, terms);
}

GROUP_KERNEL void
SumResiduals(global const float * restrict values,
             global const Segment * restrict segments,
             global const float * restrict weights,
             SplineLines lines,
             global float * restrict segmentSums,
             global const float * restrict confidence,
             global const float2 * restrict sharpened,
             LogBins bins)
{
  const Terms terms = { Residuals, confidence, sharpened, bins };
  SumSegment(values, segments, weights, lines, segmentSums, terms);
}

GROUP_KERNEL void
GatherSegments(global const float * restrict segmentSums,
               global const Segment * restrict segments,
               global const int2 * restrict segmentsOfPoints,
               SplineLines lines,
               global float * restrict points)
{
  const Place place = OwnPlace(lines);
  if (place.block >= lines.blocks)
  {
    return;
  }
  const int2 range = segmentsOfPoints[place.position];
  float      sum = 0;
  for (int segment = range.x; segment < range.y; ++segment)
  {
    const long position = segment * TAPS + place.position - segments[segment].firstPoint;
    sum += segmentSums[IndexIn(lines, lines.inputLength, place.block, position, place.line)];
  }
  points[get_global_id(0)] = sum;
}

// Like ITK, this leaves alone a point that next to nothing supports.
GROUP_KERNEL void
AddQuotients(global const float * restrict numerators,
             global const float * restrict denominators,
             ulong count,
             global float * restrict lattice)
{
  const size_t point = get_global_id(0);
  if (point < count)
  {
    const float quotient = DIVIDE_FLOATS(numerators[point], denominators[point]);
    lattice[point] += denominators[point] > 0.1f * FLT_EPSILON && isfinite(quotient) ? quotient : 0;
  }
}
