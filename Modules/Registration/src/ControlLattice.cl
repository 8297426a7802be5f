// Expands lines of control points to lines of samples, each a weighted sum of TAPS points, in the type REAL. A
// work-item computes the same sample in BLOCKS_PER_ITEM blocks, so it reads its weights once. Follows SplineLines.cl.

typedef struct
{
  int  count; // Of the samples that exist. The others repeat the last, so that their pixels can be read without a test.
  long indices[BLOCKS_PER_ITEM];
  REAL values[BLOCKS_PER_ITEM];
} Samples;

INLINE Samples
SampleLines(global const REAL * restrict points,
            global const int * restrict first,
            global const float * restrict weights,
            SplineLines lines)
{
  const Place place = OwnPlace(lines);
  long        offsets[TAPS];
  REAL        factors[TAPS];
  int         point = first[place.position];
  UNROLL for (int tap = 0; tap < TAPS; ++tap)
  {
    offsets[tap] = point * lines.stride;
    factors[tap] = weights[place.position * TAPS + tap];
    point = point + 1 == lines.inputLength ? 0 : point + 1;
  }

  const long firstBlock = min(place.block * BLOCKS_PER_ITEM, lines.blocks - 1);
  long       input = IndexIn(lines, lines.inputLength, firstBlock, 0, place.line);
  long       output = IndexIn(lines, lines.outputLength, firstBlock, place.position, place.line);
  Samples    samples;
  samples.count = min(lines.blocks - place.block * BLOCKS_PER_ITEM, (long)BLOCKS_PER_ITEM);
  UNROLL for (int i = 0; i < BLOCKS_PER_ITEM; ++i)
  {
    samples.indices[i] = output;
    samples.values[i] = 0;
    UNROLL for (int tap = 0; tap < TAPS; ++tap)
    {
      samples.values[i] += points[input + offsets[tap]] * factors[tap];
    }
    if (i + 1 < samples.count)
    {
      input += lines.inputLength * lines.stride;
      output += lines.outputLength * lines.stride;
    }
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
      output[outputBegin + samples.indices[i]] = samples.values[i];
    }
  }
}
