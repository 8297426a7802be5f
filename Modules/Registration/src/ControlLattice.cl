// Expands lines of control points to lines of samples, each a weighted sum of TAPS points, in the type REAL. A
// work-item computes the same sample in BLOCKS_PER_ITEM blocks, so it reads its weights once. Follows SplineLines.cl.

// The first `count` values exist. Value i belongs at first + i * step.
typedef struct
{
  int  count;
  long first;
  long step;
  REAL values[BLOCKS_PER_ITEM];
} Samples;

INLINE Samples
SampleLines(global const REAL * restrict points,
            global const int * restrict first,
            global const float * restrict weights,
            SplineLines lines)
{
  const Place place = OwnPlace(lines);
  uint        offsets[TAPS];
  REAL        factors[TAPS];
  int         point = first[place.position];
  UNROLL for (int tap = 0; tap < TAPS; ++tap)
  {
    offsets[tap] = point * (uint)lines.stride;
    factors[tap] = weights[place.position * TAPS + tap];
    point = point + 1 == lines.inputLength ? 0 : point + 1;
  }

  const long block = place.block * BLOCKS_PER_ITEM;
  Samples    samples = { min(lines.blocks - block, (long)BLOCKS_PER_ITEM),
                         IndexIn(lines, lines.outputLength, block, place.position, place.line),
                         lines.outputLength * lines.stride };
  // Past the last block, that is read again, so that no load waits for a test.
  points += IndexIn(lines, lines.inputLength, min(block, lines.blocks - 1), 0, place.line);
  UNROLL for (int i = 0; i < BLOCKS_PER_ITEM; ++i)
  {
    UNROLL for (int tap = 0; tap < TAPS; ++tap)
    {
      samples.values[i] += points[offsets[tap]] * factors[tap];
    }
    points += i + 1 < samples.count ? (uint)(lines.inputLength * lines.stride) : 0;
  }
  return samples;
}

GROUP_KERNEL void
ExpandLines(global const REAL * restrict points,
            global const int * restrict first,
            global const float * restrict weights,
            SplineLines lines,
            global REAL * restrict output,
            ulong outputBegin)
{
  const Samples samples = SampleLines(points, first, weights, lines);
  UNROLL for (int i = 0; i < BLOCKS_PER_ITEM; ++i)
  {
    if (i < samples.count)
    {
      output[outputBegin + samples.first + i * samples.step] = samples.values[i];
    }
  }
}
