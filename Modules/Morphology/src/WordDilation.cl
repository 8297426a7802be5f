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

// Dilation by a line of `length` words along y or z goes in blocks of results. The windows of a block overlap, so each
// is a suffix of the first joined with a prefix of what follows that. A work-item does a block, and the stencil counts
// blocks along the line's axis, of which `step` is the unit vector.
typedef struct
{
  long inputFirst; // The index of the first window's first word, which may lie beyond the input.
  long inputStride;
  int  start; // The coordinate of that word.
  uint inputSize;
  Word boundary;
  long outputFirst;
  long outputStride;
  int  count; // Of results.
} Block;

INLINE Block
BlockAt(int3      position,
        int       blockSize,
        Frame     frame,
        Stencil   stencil,
        int3      step,
        int       length,
        Encoding  encoding,
        KernelLog kernelLog)
{
  Lane lanes[WORD_PIXELS];
  UNROLL for (int i = 0; i < WORD_PIXELS; ++i)
  {
    lanes[i] = ToLane(encoding.boundary, encoding);
  }
  position += position * step * (blockSize - 1);
  const int3 corner = position + frame.start.xyz - step * (length / 2);
  const int3 left = stencil.outputSize.xyz - position;

  Block block;
  block.inputFirst = PixelIndex(corner, frame.size.xyz) / WORD_PIXELS;
  block.inputStride = (ulong)PixelIndex(step, frame.size.xyz) / WORD_PIXELS;
  block.start = step.y ? corner.y : corner.z;
  block.inputSize = step.y ? frame.size.y : frame.size.z;
  block.boundary = ToWord(lanes);
  block.outputFirst = WordIndex(position, stencil.outputSize.xyz, kernelLog);
  block.outputStride = (ulong)PixelIndex(step, stencil.outputSize.xyz) / WORD_PIXELS;
  block.count = min(blockSize, step.y ? left.y : left.z);
  return block;
}

INLINE Word
WordOfBlock(global const Word * restrict input, Block block, int i)
{
  return (uint)(block.start + i) < block.inputSize ? input[block.inputFirst + i * block.inputStride] : block.boundary;
}

// Blocks of SHORT_BLOCK, at most one more than the length, whose suffixes stay in registers.
GROUP_KERNEL void
DilateWordsByShortLine(global const Word * restrict input,
                       Frame frame,
                       global Word * restrict output,
                       Stencil   stencil,
                       int4      step,
                       int       length,
                       Encoding  encoding,
                       KernelLog kernelLog)
{
  const int3 position = WordPosition(stencil);
  if (!IsInRegion(stencil, position))
  {
    return;
  }
  const Block block = BlockAt(position, SHORT_BLOCK, frame, stencil, step.xyz, length, encoding, kernelLog);

  Word suffixes[SHORT_BLOCK];
  Word prefixes[SHORT_BLOCK];
  suffixes[SHORT_BLOCK - 1] = 0;
  prefixes[0] = 0;
  UNROLL for (int i = 1, j = SHORT_BLOCK - 2; i < SHORT_BLOCK; ++i, --j)
  {
    suffixes[j] = Join(suffixes[j + 1], WordOfBlock(input, block, j));
    prefixes[i] = Join(prefixes[i - 1], WordOfBlock(input, block, length - 1 + i));
  }
  Word common = 0;
  for (int i = SHORT_BLOCK - 1; i < length; ++i)
  {
    common = Join(common, WordOfBlock(input, block, i));
  }
  UNROLL for (int i = 0; i < SHORT_BLOCK; ++i)
  {
    if (i < block.count)
    {
      output[block.outputFirst + i * block.outputStride] = Join(Join(suffixes[i], common), prefixes[i]);
    }
  }
}

// Blocks as long as the line, which is van Herk, Gil and Werman's method. The suffixes wait in the output.
GROUP_KERNEL void
DilateWordsByLongLine(global const Word * restrict input,
                      Frame frame,
                      global Word * restrict output,
                      Stencil   stencil,
                      int4      step,
                      int       length,
                      Encoding  encoding,
                      KernelLog kernelLog)
{
  const int3 position = WordPosition(stencil);
  if (!IsInRegion(stencil, position))
  {
    return;
  }
  const Block block = BlockAt(position, length, frame, stencil, step.xyz, length, encoding, kernelLog);
  output += block.outputFirst;

  Word suffix = 0;
  for (int i = length - 1; i >= 0; --i)
  {
    suffix = Join(suffix, WordOfBlock(input, block, i));
    if (i < block.count)
    {
      output[i * block.outputStride] = suffix;
    }
  }
  Word prefix = 0;
  for (int i = 1; i < block.count; ++i)
  {
    prefix = Join(prefix, WordOfBlock(input, block, length - 1 + i));
    output[i * block.outputStride] = Join(output[i * block.outputStride], prefix);
  }
}

// Unrolling further would take registers from the work-groups that hide the latency of a small element.
#define UNROLL_TERMS _Pragma("unroll 2")

// A term is a word at a fixed distance from a work-item's own. A group's terms all stand for the same offsets.
typedef struct
{
  uint shifts;     // Bit i stands for the offset i pixels after the word's first.
  int  readsSpans; // Rather than the plain words.
  int  end;        // Of its terms, which follow those of the group before.
} TermGroup;

// The terms of a group share their shifts, so the words are joined as they lie in memory and shifted only once.
// The table of groups follows the terms, and its last ends at `termCount`. `spans` has the layout of `words`.
INLINE Word
JoinTerms(global const Word * restrict words,
          global const Word * restrict spans,
          int4 size,
          int3 position,
          global const int * restrict terms,
          int       termCount,
          KernelLog kernelLog)
{
  global const TermGroup * groups = (global const TermGroup *)(terms + termCount);
  const long               origin = WordIndex(position, size.xyz, kernelLog);
  Word                     joined = 0;
  for (int term = 0; term < termCount; ++groups)
  {
    const TermGroup           group = *groups;
    global const Word * const source = (group.readsSpans ? spans : words) + origin;
    ASSERT((origin + terms[group.end - 1] + 1) * WORD_PIXELS < (long)size.x * size.y * size.z);
    if (group.shifts == 1)
    {
      UNROLL_TERMS for (; term < group.end; ++term)
      {
        joined = Join(joined, source[terms[term]]);
      }
      continue;
    }
    Word low = 0;
    Word high = 0;
    UNROLL_TERMS for (; term < group.end; ++term)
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
      JoinTerms(words, spans, size, position, terms, termCount, kernelLog);
  }
}

// The same, into pixels. The work-items of a row swap lanes, so that they write neighbouring pixels at any alignment.
GROUP_KERNEL void
DilateWordsAndDecode(global const Word * restrict words,
                     global const Word * restrict spans,
                     int4 size,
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
    results[item] = JoinTerms(words, spans, size, position, terms, termCount, kernelLog);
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
  INPUT     pixels[WORD_PIXELS];
  UNROLL for (int i = 0; i < WORD_PIXELS; ++i)
  {
    const Lane lane = LaneAt(results, item * WORD_PIXELS - retreat + i * rowItems);
    pixels[i] = FromLane(lane, PixelAt(original, row, i * rowItems, encoding), encoding);
  }
  output += OutputIndex(stencil, position, kernelLog);
  const int left = stencil.size.x - position.x;
  if ((WORD_PIXELS - 1) * rowItems < left)
  {
    UNROLL for (int i = 0; i < WORD_PIXELS; ++i)
    {
      output[i * rowItems] = pixels[i];
    }
    return;
  }
  UNROLL for (int i = 0; i < WORD_PIXELS; ++i)
  {
    if (i * rowItems < left)
    {
      output[i * rowItems] = pixels[i];
    }
  }
}
