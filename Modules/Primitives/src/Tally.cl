// Counts in local memory, and adds that to 64-bit counts in global memory.

// A count has 64 bits, but only 32-bit atomics are portable: whoever wraps the low word carries into the high one.
INLINE void
AddToCount(global uint * counts, int bin, uint amount)
{
  if (atomic_add(&counts[2 * (size_t)bin], amount) > UINT_MAX - amount)
  {
    atomic_inc(&counts[2 * (size_t)bin + 1]);
  }
}

// Every work-item must call this before it counts, and FinishTally() after.
INLINE void
StartTally(local uint * groupCounts, int binCount)
{
  for (int bin = get_local_id(0); bin < binCount; bin += GROUP_SIZE)
  {
    groupCounts[bin] = 0;
  }
  barrier(CLK_LOCAL_MEM_FENCE);
}

INLINE void
FinishTally(local const uint * groupCounts, int binCount, global uint * counts)
{
  barrier(CLK_LOCAL_MEM_FENCE);
  for (int bin = get_local_id(0); bin < binCount; bin += GROUP_SIZE)
  {
    if (groupCounts[bin] != 0)
    {
      AddToCount(counts, bin, groupCounts[bin]);
    }
  }
}
