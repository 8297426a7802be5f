// Dilation of an image whose rows are packed into aligned words of WORD_PIXELS lanes. A work-item computes one word.
//
// Follows Stencil.cl and a format, BitWords.cl or KeyWords.cl, which defines:
//   ToLane, FromLane   between pixels and lanes, as an Encoding says
//   ToWord, LaneAt     between lanes and words
//   Join               the lane-wise maximum, whose identity is zero
//   JoinShifts         the join, for each bit i of a mask, of the word that starts i lanes into two neighbouring ones
//
// A Stencil describes what a launch writes, in pixels; its tile is a power of two along each axis.

// Where a launch reads: the size of an image, and the coordinates there of the region's first pixel.
typedef struct
{
  int4 size;
  int4 start;
} Frame;

// The position of the first pixel of this work-item's word.
INLINE int3
WordPosition(Stencil stencil)
{
  const int  item = get_local_id(0);
  const int2 mask = (int2)(stencil.tile.x / WORD_PIXELS, stencil.tile.y) - 1;
  const int  row = item >> popcount(mask.x);
  return TileOrigin(stencil) + (int3)((item & mask.x) * WORD_PIXELS, row & mask.y, row >> popcount(mask.y));
}

INLINE long
WordIndex(int3 coordinates, int3 size, KernelLog kernelLog)
{
  return (ulong)CheckedPixelIndex(coordinates, size, kernelLog) / WORD_PIXELS;
}

// A row of pixels, which goes on for ever with the boundary value.
typedef struct
{
  long first;
  int  start;
  uint length;
} Row;

INLINE Row
RowAt(Frame frame, int3 position)
{
  const int3 coordinates = position + frame.start.xyz;
  const bool exists = all(as_uint2(coordinates.yz) < as_uint2(frame.size.yz));
  const Row  row = { PixelIndex(coordinates, frame.size.xyz), coordinates.x, exists ? frame.size.x : 0 };
  return row;
}

INLINE INPUT
PixelAt(global const INPUT * restrict image, Row row, int offset, Encoding encoding)
{
  return (uint)(row.start + offset) < row.length ? (image + row.first)[offset] : encoding.boundary;
}

GROUP_KERNEL void
EncodeWords(global const INPUT * restrict input,
            Frame frame,
            global Word * restrict output,
            Stencil   stencil,
            Encoding  encoding,
            KernelLog kernelLog)
{
  const int3 position = WordPosition(stencil);
  if (IsInRegion(stencil, position))
  {
    const Row row = RowAt(frame, position);
    Lane      lanes[WORD_PIXELS];
    UNROLL for (int i = 0; i < WORD_PIXELS; ++i)
    {
      lanes[i] = ToLane(PixelAt(input, row, i, encoding), encoding);
    }
    output[WordIndex(position, stencil.outputSize.xyz, kernelLog)] = ToWord(lanes);
  }
}

// Van Herk, Gil and Werman's method, along the axis of the unit vector `step`: all windows of a block of `length`
// results meet in one row, so each is a suffix up to that row joined with a prefix after it. A work-item does a block,
// and the stencil counts blocks along that axis.
GROUP_KERNEL void
DilateWordsByLine(global const Word * restrict input,
                  Frame frame,
                  global Word * restrict output,
                  Stencil   stencil,
                  int4      step,
                  int       length,
                  Encoding  encoding,
                  KernelLog kernelLog)
{
  int3 position = WordPosition(stencil);
  if (!IsInRegion(stencil, position))
  {
    return;
  }
  position += position * step.xyz * (length - 1);
  const bool alongY = step.y != 0;
  const int  count = min(length, alongY ? stencil.outputSize.y - position.y : stencil.outputSize.z - position.z);
  const int3 corner = position + frame.start.xyz - step.xyz * (length / 2);
  const int  start = alongY ? corner.y : corner.z;
  const uint size = alongY ? frame.size.y : frame.size.z;
  const long inputStride = PixelIndex(step.xyz, frame.size.xyz) / WORD_PIXELS;
  const long outputStride = PixelIndex(step.xyz, stencil.outputSize.xyz) / WORD_PIXELS;
  input += WordIndex(corner - step.xyz * start, frame.size.xyz, kernelLog);
  output += WordIndex(position, stencil.outputSize.xyz, kernelLog);

  Lane lanes[WORD_PIXELS];
  UNROLL for (int i = 0; i < WORD_PIXELS; ++i)
  {
    lanes[i] = ToLane(encoding.boundary, encoding);
  }
  const Word boundary = ToWord(lanes);

  Word suffix = 0;
  for (int i = length - 1; i >= 0; --i)
  {
    suffix = Join(suffix, (uint)(start + i) < size ? input[(start + i) * inputStride] : boundary);
    if (i < count)
    {
      output[i * outputStride] = suffix;
    }
  }
  Word prefix = 0;
  for (int i = 1; i < count; ++i)
  {
    const int last = start + i + length - 1;
    prefix = Join(prefix, (uint)last < size ? input[last * inputStride] : boundary);
    output[i * outputStride] = Join(output[i * outputStride], prefix);
  }
}

// The twin of TermGroup in WordDilation.cxx.
typedef struct
{
  uint shifts;
  int  readsSpans;
  int  end;
} TermGroup;

// The terms of a group share their shifts, so the words are joined as they lie in memory and shifted only once.
// The last group ends at `termCount`. `spans` has the layout of `words`.
INLINE Word
JoinTerms(global const Word * restrict words,
          global const Word * restrict spans,
          int4 size,
          int3 position,
          global const TermGroup * restrict groups,
          global const int * restrict terms,
          int       termCount,
          KernelLog kernelLog)
{
  const long origin = WordIndex(position, size.xyz, kernelLog);
  Word       joined = 0;
  for (int term = 0; term < termCount; ++groups)
  {
    const TermGroup           group = *groups;
    global const Word * const source = (group.readsSpans ? spans : words) + origin;
    ASSERT((origin + terms[group.end - 1] + 1) * WORD_PIXELS < (long)size.x * size.y * size.z);
    if (group.shifts == 1)
    {
      for (; term < group.end; ++term)
      {
        joined = Join(joined, source[terms[term]]);
      }
      continue;
    }
    Word low = 0;
    Word high = 0;
    for (; term < group.end; ++term)
    {
      global const Word * const pair = source + terms[term];
      low = Join(low, pair[0]);
      high = Join(high, pair[1]);
    }
    joined = Join(joined, JoinShifts(low, high, group.shifts));
  }
  return joined;
}

GROUP_KERNEL void
DilateWordsByTerms(global const Word * restrict words,
                   global const Word * restrict spans,
                   int4 size,
                   global const TermGroup * restrict groups,
                   global const int * restrict terms,
                   int termCount,
                   global Word * restrict output,
                   Stencil   stencil,
                   KernelLog kernelLog)
{
  const int3 position = WordPosition(stencil);
  if (IsInRegion(stencil, position))
  {
    output[WordIndex(position, stencil.outputSize.xyz, kernelLog)] =
      JoinTerms(words, spans, size, position, groups, terms, termCount, kernelLog);
  }
}

// The same, into pixels. The work-items of a row swap lanes, so that they write neighbouring pixels at any alignment.
GROUP_KERNEL void
DilateWordsAndDecode(global const Word * restrict words,
                     global const Word * restrict spans,
                     int4 size,
                     global const TermGroup * restrict groups,
                     global const int * restrict terms,
                     int termCount,
                     global INPUT * restrict output,
                     Stencil stencil,
                     global const INPUT * restrict original,
                     Frame     frame,
                     Encoding  encoding,
                     KernelLog kernelLog)
{
  local Word results[GROUP_SIZE];
  const int  item = get_local_id(0);
  int3       position = WordPosition(stencil);
  if (IsInRegion(stencil, position))
  {
    results[item] = JoinTerms(words, spans, size, position, groups, terms, termCount, kernelLog);
  }
  barrier(CLK_LOCAL_MEM_FENCE);

  const int rowItems = stencil.tile.x / WORD_PIXELS;
  const int retreat = (item & (rowItems - 1)) * (WORD_PIXELS - 1);
  position.x -= retreat;
  if (!IsInRegion(stencil, position))
  {
    return;
  }
  const Row row = RowAt(frame, position);
  INPUT     originals[WORD_PIXELS];
  UNROLL for (int i = 0; i < WORD_PIXELS; ++i)
  {
    originals[i] = PixelAt(original, row, i * rowItems, encoding);
  }
  output += OutputIndex(stencil, position, kernelLog);
  UNROLL for (int i = 0; i < WORD_PIXELS; ++i)
  {
    if (i * rowItems < stencil.size.x - position.x)
    {
      const Lane lane = LaneAt(results, item * WORD_PIXELS - retreat + i * rowItems);
      output[i * rowItems] = FromLane(lane, originals[i], encoding);
    }
  }
}
