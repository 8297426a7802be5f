// Combines one Accumulator from each work-item, in a fixed tree. Follows an Accumulator; see Reduce.h.

// Every work-item must call it. `scratch` holds GROUP_SIZE values. The result is work-item 0's.
INLINE Accumulator
GroupReduce(Accumulator own, local Accumulator * scratch)
{
  const uint item = get_local_id(0);
  for (uint active = GROUP_SIZE / 2; active > 0; active /= 2)
  {
    if (item >= active && item < 2 * active)
    {
      scratch[item] = own;
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    if (item < active)
    {
      own = Combine(own, scratch[item + active]);
    }
  }
  return own;
}
