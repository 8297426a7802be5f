// Medium windows: a group sorts the inputs of its tile once. Each pixel then walks the sorted inputs 32 at a time,
// counting those in its window, until it has passed half of them. Follows Key.cl, Stencil.cl and GroupSort.cl.
//
// An input is in a window if it is so along each axis. So for each coordinate of the tile along each axis there is a
// row of bits, one for each sorted input, and a pixel's window is the AND of three rows.

// An input's tag holds its coordinates among the tile's inputs, starting at the bits `shifts`. Bit 15 marks padding.
#define PADDING_TAG 0x8000

INLINE int3
CoordinatesOf(int tag, int3 shifts)
{
  return (int3)(tag & ((1 << shifts.y) - 1), (tag & ((1 << shifts.z) - 1)) >> shifts.y, tag >> shifts.z);
}

// Toggles `bit` in the first of `count` rows whose window holds `coordinate`, and in the first after those.
INLINE void
MarkEnds(local uint * rows, int count, int coordinate, int radius, uint bit)
{
  atomic_xor(&rows[max(coordinate - 2 * radius, 0)], bit);
  if (coordinate + 1 < count)
  {
    atomic_xor(&rows[coordinate + 1], bit);
  }
}

// `slots` is a power of two, at least 32. `scratch` holds that many keys at first, and then the rows.
GROUP_KERNEL void
MedianByRanking(global const INPUT * restrict input,
                global INPUT * restrict output,
                Stencil        stencil,
                int4           radius,
                int4           shifts,
                int            slots,
                local ushort * tags,
                local ulong *  scratch,
                KernelLog      kernelLog)
{
  const int  item = get_local_id(0);
  const int3 tile = stencil.tile.xyz;
  const int3 inputs = tile + 2 * radius.xyz;
  const int3 origin = TileOrigin(stencil);
  const int3 corner = origin - radius.xyz;
  ASSERT(inputs.x * inputs.y * inputs.z <= slots);

  local Key * const keys = (local Key *)scratch;
  for (int slot = item; slot < slots; slot += GROUP_SIZE)
  {
    const int3 at = Unflatten(slot, inputs);
    const bool isInput = slot < inputs.x * inputs.y * inputs.z;
    keys[slot] = isInput ? ToKey(input[NearestInputIndex(stencil, corner + at)]) : KEY_HIGHEST;
    tags[slot] = isInput ? at.x | at.y << shifts.y | at.z << shifts.z : PADDING_TAG;
    ASSERT(!isInput || all(CoordinatesOf(tags[slot], shifts.xyz) == at));
  }
  GroupSort(keys, tags, slots);

  // Word w of row r is at rows[w * rowCount + r], so that neighbouring pixels read neighbouring banks.
  local uint * const rows = (local uint *)scratch;
  const int3         firstRow = (int3)(0, tile.x, tile.x + tile.y);
  const int          rowCount = tile.x + tile.y + tile.z;
  const int          wordCount = slots / 32;
  for (int i = item; i < wordCount * rowCount; i += GROUP_SIZE)
  {
    rows[i] = 0;
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  for (int slot = item; slot < slots; slot += GROUP_SIZE)
  {
    if (tags[slot] != PADDING_TAG)
    {
      const int3         at = CoordinatesOf(tags[slot], shifts.xyz);
      local uint * const words = rows + slot / 32 * rowCount;
      MarkEnds(words + firstRow.x, tile.x, at.x, radius.x, 1u << (slot % 32));
      MarkEnds(words + firstRow.y, tile.y, at.y, radius.y, 1u << (slot % 32));
      MarkEnds(words + firstRow.z, tile.z, at.z, radius.z, 1u << (slot % 32));
    }
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  for (int word = item; word < wordCount; word += GROUP_SIZE)
  {
    uint bits = 0;
    for (int row = 0; row < rowCount; ++row)
    {
      bits = (row == firstRow.y || row == firstRow.z ? 0 : bits) ^ rows[word * rowCount + row];
      rows[word * rowCount + row] = bits;
    }
  }
  barrier(CLK_LOCAL_MEM_FENCE);

  const int3 window = 2 * radius.xyz + 1;
  for (int pixel = item; pixel < tile.x * tile.y * tile.z; pixel += GROUP_SIZE)
  {
    const int3 at = Unflatten(pixel, tile);
    if (IsInRegion(stencil, origin + at))
    {
      const int3 own = firstRow + at;
      int        toPass = window.x * window.y * window.z / 2;
      int        word = -1;
      uint       members = 0;
      while (toPass >= (int)popcount(members))
      {
        toPass -= popcount(members);
        ++word;
        local const uint * const words = rows + CHECK_INDEX(word, wordCount) * rowCount;
        members = words[own.x] & words[own.y] & words[own.z];
      }
      for (; toPass > 0; --toPass)
      {
        members &= members - 1;
      }
      const int slot = 32 * word + 31 - clz(members & -members);
      output[OutputIndex(stencil, origin + at, kernelLog)] =
        input[NearestInputIndex(stencil, corner + CoordinatesOf(tags[CHECK_INDEX(slot, slots)], shifts.xyz))];
    }
  }
}
