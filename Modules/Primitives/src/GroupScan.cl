// Scans one Accumulator from each work-item. Follows an operator; see Reduce.h.

// Returns the combination of all earlier work-items' values, and sets `total` to that of all.
// Every work-item must call it. `scratch` holds GROUP_SIZE values, and is free again on return.
INLINE Accumulator
GroupScan(Accumulator own, local Accumulator * scratch, Accumulator * total)
{
  const uint item = get_local_id(0);
  scratch[item] = own;
  barrier(CLK_LOCAL_MEM_FENCE);
  for (uint distance = 1; distance < GROUP_SIZE; distance *= 2)
  {
    if (item >= distance)
    {
      own = Combine(scratch[item - distance], own);
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    scratch[item] = own;
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  const Accumulator earlier = item == 0 ? Identity() : scratch[item - 1];
  *total = scratch[GROUP_SIZE - 1];
  barrier(CLK_LOCAL_MEM_FENCE);
  return earlier;
}
