// Larger windows: each pixel walks the sorted list of its tile's inputs, counting those in its window until it has
// passed half of them. Follows Ranking.cl.
//
// An input is in a window if it is so along each axis. So for each coordinate of the tile along each axis there is a
// row of bits, one for each entry of the list, and a pixel's window is the AND of three rows.

// The rows are made for a chunk of the list at a time, and read a stretch at a time.
typedef uint4 Stretch;
#define STRETCHES (CHUNK_WORDS / 4)

// A work-item computes a block of pixels, which share their rows.
#define BLOCK ((int3)(BLOCK_X, BLOCK_Y, BLOCK_Z))
#define BLOCK_PIXELS (BLOCK_X * BLOCK_Y * BLOCK_Z)
#define FOR_BLOCK(pixel) UNROLL for (int pixel = 0; pixel < BLOCK_PIXELS; ++pixel)

// A flag in the state of a pixel; see WalkChunk().
#define FOUND 0x80000000u

// Toggles `bit` in the first of `count` rows whose window holds `coordinate`, and in the first after those. A spare
// row follows them, which saves a branch.
INLINE void
MarkEnds(local uint * words, int count, int coordinate, int radius, uint bit)
{
  atomic_xor(&words[clamp(coordinate - 2 * radius, 0, count) * CHUNK_WORDS], bit);
  atomic_xor(&words[min(coordinate + 1, count) * CHUNK_WORDS], bit);
}

// Makes the rows for the first chunk of `length` tags. Neighbouring work-items take neighbouring words, and so banks.
INLINE void
MakeRows(global const uint4 * restrict tags, int length, Ranking ranking, int3 firstRow, int3 count, local uint * words)
{
  for (int i = get_local_id(0); i < (firstRow.z + count.z + 1) * CHUNK_WORDS; i += GROUP_SIZE)
  {
    words[i] = 0;
  }
  barrier(CLK_LOCAL_MEM_FENCE);

  for (uint i = get_local_id(0); i < 8 * CHUNK_WORDS; i += GROUP_SIZE)
  {
    const int word = i % CHUNK_WORDS;
    const int firstBit = i / CHUNK_WORDS * 4;
    if (32 * word + firstBit < length)
    {
      const uint4 quad = tags[8 * word + firstBit / 4];
      const uint  four[] = { quad.x, quad.y, quad.z, quad.w };
      UNROLL for (int k = 0; k < 4; ++k)
      {
        const int3 at = CoordinatesOf(four[k], ranking.shifts);
        const uint bit = 1u << (firstBit + k);
        MarkEnds(words + firstRow.x * CHUNK_WORDS + word, count.x, at.x, ranking.radius.x, bit);
        MarkEnds(words + firstRow.y * CHUNK_WORDS + word, count.y, at.y, ranking.radius.y, bit);
        MarkEnds(words + firstRow.z * CHUNK_WORDS + word, count.z, at.z, ranking.radius.z, bit);
      }
    }
  }
  barrier(CLK_LOCAL_MEM_FENCE);

  for (uint i = get_local_id(0); i < 3 * CHUNK_WORDS; i += GROUP_SIZE)
  {
    const uint axis = i / CHUNK_WORDS;
    const int  first = axis == 0 ? firstRow.x : axis == 1 ? firstRow.y : firstRow.z;
    const int  end = first + (axis == 0 ? count.x : axis == 1 ? count.y : count.z);
    uint       bits = 0;
    for (int row = first; row < end; ++row)
    {
      bits ^= words[row * CHUNK_WORDS + i % CHUNK_WORDS];
      words[row * CHUNK_WORDS + i % CHUNK_WORDS] = bits;
    }
  }
  barrier(CLK_LOCAL_MEM_FENCE);
}

// popcount() takes a GPU as long as four other instructions, so three of the words go through a full adder.
INLINE int
CountBits(Stretch bits)
{
  const uint partial = bits.x ^ bits.y;
  const uint sums = partial ^ bits.z;
  const uint carries = (bits.x | partial) ^ (partial & sums);
  return popcount(sums) + 2 * popcount(carries) + popcount(bits.w);
}

// One step of a binary search in FindBit().
INLINE bool
IsInUpperHalf(int inLowerHalf, int halfWidth, int * before, int * place)
{
  const bool isUpper = *before >= inLowerHalf;
  *before -= isUpper ? inLowerHalf : 0;
  *place += isUpper ? halfWidth : 0;
  return isUpper;
}

// The place of the set bit that has `before` set bits below it.
INLINE int
FindBit(Stretch bits, int before)
{
  int         place = 0;
  const uint2 two = IsInUpperHalf(popcount(bits.x) + popcount(bits.y), 64, &before, &place) ? bits.hi : bits.lo;
  uint        word = IsInUpperHalf(popcount(two.x), 32, &before, &place) ? two.y : two.x;
  UNROLL for (int width = 16; width > 0; width /= 2)
  {
    word >>= IsInUpperHalf(popcount(word << (32 - width)), width, &before, &place) ? width : 0;
  }
  return place;
}

// Which inputs of a stretch lie in the window of a pixel of the block, whose first pixel has the rows at `own`.
INLINE Stretch
MembersOf(local const Stretch * rows, int3 own, int pixel, int stretch)
{
  const int3 row = own + Unflatten(pixel, BLOCK) * STRETCHES + stretch;
  return rows[row.x] & rows[row.y] & rows[row.z];
}

// Takes a block of pixels through the chunk that starts at the entry `begin`, and returns whether any must go further.
//
// A pixel's state is how many inputs it has yet to pass, or FOUND plus its median's entry. Within the chunk the
// stretches that are left are a lower digit of that count, so one minimum keeps both as they were before it ran out.
INLINE bool
WalkChunk(local const Stretch * rows, int3 own, int begin, uint states[BLOCK_PIXELS])
{
  const uint base = 2 * STRETCHES;
  uint       countdowns[BLOCK_PIXELS];
  FOR_BLOCK(pixel)
  {
    countdowns[pixel] = states[pixel] < FOUND ? states[pixel] * base + STRETCHES : UINT_MAX;
    states[pixel] = states[pixel] < FOUND ? countdowns[pixel] : states[pixel];
  }
  uint common = 0;
  for (int stretch = 0; stretch < STRETCHES && common < FOUND; ++stretch)
  {
    common = FOUND;
    FOR_BLOCK(pixel)
    {
      countdowns[pixel] -= CountBits(MembersOf(rows, own, pixel, stretch)) * base + 1;
      states[pixel] = min(states[pixel], countdowns[pixel]);
      common &= countdowns[pixel];
    }
  }
  FOR_BLOCK(pixel)
  {
    if (states[pixel] < FOUND)
    {
      const int stretch = STRETCHES - states[pixel] % base;
      states[pixel] /= base;
      if (stretch < STRETCHES)
      {
        states[pixel] = FOUND + begin + 128 * stretch + FindBit(MembersOf(rows, own, pixel, stretch), states[pixel]);
      }
    }
  }
  return common < FOUND;
}

GROUP_KERNEL void
MedianByRanking(global const INPUT * restrict input,
                global INPUT * restrict output,
                Stencil stencil,
                Ranking ranking,
                global const uint * restrict tags,
                local Stretch * rows,
                KernelLog       kernelLog)
{
  const int3 rowCount = ranking.items.xyz * BLOCK;
  const int3 firstRow = (int3)(0, rowCount.x + 1, rowCount.x + rowCount.y + 2);
  const int3 origin = OriginOfOwnTile(stencil, ranking);
  const int3 first = Unflatten(get_local_id(0), ranking.items.xyz) * BLOCK;
  const int3 room = min(stencil.tile.xyz, stencil.size.xyz - origin) - first;
  const int3 window = 2 * ranking.radius.xyz + 1;
  tags += (uint)get_group_id(0) * ranking.listLength;

  uint states[BLOCK_PIXELS];
  FOR_BLOCK(pixel)
  {
    states[pixel] = all(Unflatten(pixel, BLOCK) < room) ? window.x * window.y * window.z / 2 : FOUND;
  }

  local int lastBegin;
  if (get_local_id(0) == 0)
  {
    lastBegin = 0;
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  bool isWalking = all(room > 0);
  for (int begin = 0; begin <= lastBegin; begin += 32 * CHUNK_WORDS)
  {
    ASSERT(begin < ranking.listLength);
    MakeRows((global const uint4 *)(tags + begin),
             ranking.listLength - begin,
             ranking,
             firstRow,
             rowCount,
             (local uint *)rows);
    isWalking = isWalking && WalkChunk(rows, (firstRow + first) * STRETCHES, begin, states);
    if (isWalking)
    {
      atomic_max(&lastBegin, begin + 32 * CHUNK_WORDS);
    }
    barrier(CLK_LOCAL_MEM_FENCE);
  }

  INPUT medians[BLOCK_PIXELS];
  FOR_BLOCK(pixel)
  {
    const uint tag = tags[CHECK_INDEX(states[pixel] - FOUND, ranking.listLength)];
    medians[pixel] = InputOfTile(input, stencil, ranking, origin, CoordinatesOf(tag, ranking.shifts));
  }
  FOR_BLOCK(pixel)
  {
    if (all(Unflatten(pixel, BLOCK) < room))
    {
      output[OutputOffset(stencil, origin + first, Unflatten(pixel, BLOCK), kernelLog)] = medians[pixel];
    }
  }
}
