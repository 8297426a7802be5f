// Shares each value between two bins, in units of 1 / ONE: integers add up alike in any order. With COUNTS_LOCALLY,
// each group counts in local memory first. Follows Elements.cl, Traverse.cl, Tally.cl, LogBins.cl and LogRange.cl.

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

// The twin of Outcome in LogHistogram.cxx.
typedef struct
{
  float minimum;
  float maximum;
  float spacing;
  int   needsMinimum;
} Outcome;

// The bins span `range`, but from `minimum` if that is not null. If it is null and needed, nothing is counted. `counts`
// has 64 bits for each bin, and then the Outcome.
GROUP_KERNEL void
ShareAmongBins(global const float * restrict values,
               ulong count,
               global const Accumulator * restrict range,
               global const float * restrict minimum,
               int           binCount,
               local uint *  groupCounts,
               global uint * counts)
{
  const float   lowest = minimum != 0 ? *minimum : range->minimumOfRest;
  const Outcome outcome = {
    lowest, range->maximum, DIVIDE_FLOATS(range->maximum - lowest, binCount - 1), minimum == 0 && range->first < lowest
  };
  if (get_global_id(0) == 0)
  {
    *(global Outcome *)(counts + 2 * binCount) = outcome;
  }

  const int localBins = COUNTS_LOCALLY ? binCount : 0;
  StartTally(groupCounts, localBins);
  struct Visitor visitor = { { lowest, outcome.spacing, binCount }, groupCounts, counts };
  Traverse(values, 0, outcome.needsMinimum ? 0 : count, &visitor);
  FinishTally(groupCounts, localBins, counts);
}
