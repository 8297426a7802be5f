// Any window: each work-item halves the range that holds its median, by counting the window's values up to the middle.
// Follows Key.cl and Stencil.cl.

// How often the window [low, high] meets `coordinate`, given that positions outside the input repeat its edge.
INLINE uint
Repeats(int coordinate, int low, int high, int size)
{
  return (coordinate == size - 1 ? high : coordinate) - (coordinate == 0 ? low : coordinate) + 1;
}

// The window holds fewer than 2^32 positions.
GROUP_KERNEL void
MedianByBisection(global const INPUT * restrict input,
                  global INPUT * restrict output,
                  Stencil   stencil,
                  int4      radius,
                  KernelLog kernelLog)
{
  const int3 position = TileOrigin(stencil) + Unflatten(get_local_id(0), stencil.tile.xyz);
  if (!IsInRegion(stencil, position))
  {
    return;
  }
  const int3  size = stencil.inputSize.xyz;
  const int3  low = position + stencil.inputStart.xyz - radius.xyz;
  const int3  high = low + 2 * radius.xyz;
  const int3  first = max(low, (int3)(0));
  const int3  last = min(high, size - 1);
  const uint3 window = convert_uint3(2 * radius.xyz + 1);
  const uint  rank = window.x * window.y * window.z / 2;

  // Both bounds move on to values that the window holds, so the passes go by how many there are, not by the type.
  Key lowest = 0;
  Key highest = KEY_HIGHEST;
  while (lowest < highest)
  {
    const Key middle = lowest + (highest - lowest) / 2;
    Key       below = lowest;
    Key       above = highest;
    uint      count = 0;
    for (int z = first.z; z <= last.z; ++z)
    {
      for (int y = first.y; y <= last.y; ++y)
      {
        global const INPUT * const row = input + CheckedPixelIndex((int3)(0, y, z), size, kernelLog);
        uint                       rowCount = 0;
        for (int x = first.x; x <= last.x; ++x)
        {
          const Key key = ToKey(row[CHECK_INDEX(x, size.x)]);
          rowCount += key <= middle;
          below = key <= middle ? max(below, key) : below;
          above = key <= middle ? above : min(above, key);
        }
        rowCount += ToKey(row[first.x]) <= middle ? first.x - low.x : 0;
        rowCount += ToKey(row[last.x]) <= middle ? high.x - last.x : 0;
        count += rowCount * Repeats(y, low.y, high.y, size.y) * Repeats(z, low.z, high.z, size.z);
      }
    }
    lowest = count > rank ? lowest : above;
    highest = count > rank ? below : highest;
  }
  ASSERT(lowest == highest);
  output[OutputIndex(stencil, position, kernelLog)] = FromKey(lowest);
}
