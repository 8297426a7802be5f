// Shares each value between two bins, in units of 1 / ONE: integers add up alike in any order. With COUNTS_LOCALLY,
// each group counts in local memory first. Follows Elements.cl, Traverse.cl, Tally.cl and LogBins.cl.

struct Visitor
{
  LogBins       bins;
  local uint *  groupCounts;
  global uint * counts;
};

INLINE void
AddShare(struct Visitor * visitor, int bin, uint share)
{
#if COUNTS_LOCALLY
  atomic_add(&visitor->groupCounts[bin], share);
#else
  AddToCount(visitor->counts, bin, share);
#endif
}

INLINE void
Visit(struct Visitor * visitor, Element element)
{
  const float position = PositionAmong(visitor->bins, element.value);
  if (position >= 0 && position <= visitor->bins.count - 1)
  {
    const int  bin = min((int)position, visitor->bins.count - 2);
    const uint upperShare = convert_uint_rte((position - bin) * ONE);
    AddShare(visitor, bin, ONE - upperShare);
    AddShare(visitor, bin + 1, upperShare);
  }
}

GROUP_KERNEL void
ShareAmongBins(global const float * restrict values,
               ulong         count,
               LogBins       bins,
               local uint *  groupCounts,
               global uint * counts)
{
  const int localBins = COUNTS_LOCALLY ? bins.count : 0;
  StartTally(groupCounts, localBins);
  struct Visitor visitor = { bins, groupCounts, counts };
  Traverse(values, 0, count, &visitor);
  FinishTally(groupCounts, localBins, counts);
}
