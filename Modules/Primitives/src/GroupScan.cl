// Scans one Accumulator from each work-item, in a fixed order. Follows an Accumulator and Warp.cl.
//
// GroupScan() returns the combination of all earlier work-items' values, and sets `total` to that of all. Every
// work-item must call it. `scratch` holds GROUP_SCAN_SCRATCH values, and is free again on return.

#if HAS_WARPS

#  define GROUP_SCAN_SCRATCH (GROUP_SIZE / WARP_SIZE)

INLINE Accumulator
GroupScan(Accumulator own, local Accumulator * scratch, Accumulator * total)
{
  const uint        warp = (uint)get_local_id(0) / WARP_SIZE;
  const Accumulator upToOwn = WarpScan(own);
  const Accumulator inWarp = ShuffleUp(upToOwn, 1);
  if (Lane() == WARP_SIZE - 1)
  {
    scratch[warp] = upToOwn;
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  Accumulator earlier = Identity();
  *total = scratch[0];
  UNROLL for (uint other = 1; other < GROUP_SCAN_SCRATCH; ++other)
  {
    if (other == warp)
    {
      earlier = *total;
    }
    *total = Combine(*total, scratch[other]);
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  return Lane() == 0 ? earlier : Combine(earlier, inWarp);
}

#else

#  define GROUP_SCAN_SCRATCH GROUP_SIZE

// A few work-items each scan a row of values. That takes three barriers, where a tree takes two for each level.
#  define ROW_LENGTH (GROUP_SIZE < 16 ? GROUP_SIZE : 16)

INLINE Accumulator
GroupScan(Accumulator own, local Accumulator * scratch, Accumulator * total)
{
  const uint item = get_local_id(0);
  scratch[item] = own;
  barrier(CLK_LOCAL_MEM_FENCE);
  if (item < GROUP_SIZE / ROW_LENGTH)
  {
    local Accumulator * row = scratch + item * ROW_LENGTH;
    Accumulator         running = row[0];
    for (uint i = 1; i < ROW_LENGTH; ++i)
    {
      running = Combine(running, row[i]);
      row[i] = running;
    }
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  Accumulator earlier = Identity();
  Accumulator all = Identity();
  for (uint row = 0; row < GROUP_SIZE / ROW_LENGTH; ++row)
  {
    if (row == item / ROW_LENGTH)
    {
      earlier = all;
    }
    all = Combine(all, scratch[row * ROW_LENGTH + ROW_LENGTH - 1]);
  }
  if (item % ROW_LENGTH != 0)
  {
    earlier = Combine(earlier, scratch[item - 1]);
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  *total = all;
  return earlier;
}

#endif
