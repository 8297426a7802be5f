// Follows Elements.cl, Traverse.cl and Tally.cl. With COUNTS_LOCALLY, each group counts in local memory first.

// A value lies within `slack` bins of (value - origin) * scale.
typedef struct
{
  float  origin;
  float  scale;
  float  slack;
  int    binCount;
  int    binOfNaN;
  SECOND maskValue;
} Parameters;

struct Visitor
{
  Parameters            parameters;
  global const double * edges;
  local uint *          groupCounts;
  global uint *         counts;
};

// The last bin whose lower edge is not above the value: -1 below all bins, and binCount above them.
INLINE int
FindBin(INPUT value, Parameters parameters, global const double * edges)
{
  const float position = ((float)value - parameters.origin) * parameters.scale;
  int         low = convert_int_sat_rtn(position - parameters.slack);
  int         high = convert_int_sat_rtn(position + parameters.slack);
  if (low == high && !isnan(position))
  {
    return low;
  }
  if (isnan((float)value))
  {
    return parameters.binOfNaN;
  }
  low = isnan(position) ? -1 : clamp(low, -1, parameters.binCount);
  high = isnan(position) ? parameters.binCount : clamp(high, -1, parameters.binCount);
  while (low < high)
  {
    const int middle = high - (high - low) / 2;
    if ((double)value >= edges[middle])
    {
      low = middle;
    }
    else
    {
      high = middle - 1;
    }
  }
  return low;
}

INLINE void
Visit(struct Visitor * visitor, Element element)
{
  const int bin = FindBin(element.value, visitor->parameters, visitor->edges);
  if ((uint)bin < (uint)visitor->parameters.binCount &&
      (!HAS_SECOND || element.second == visitor->parameters.maskValue))
  {
#if COUNTS_LOCALLY
    atomic_inc(&visitor->groupCounts[bin]);
#else
    AddToCount(visitor->counts, bin, 1);
#endif
  }
}

GROUP_KERNEL void
Histogram(global const INPUT * restrict input,
          global const SECOND * restrict mask,
          ulong      count,
          Parameters parameters,
          global const double * restrict edges,
          local uint *  groupCounts,
          global uint * counts)
{
  const int localBins = COUNTS_LOCALLY ? parameters.binCount : 0;
  StartTally(groupCounts, localBins);
  struct Visitor visitor = { parameters, edges, groupCounts, counts };
  Traverse(input, mask, count, &visitor);
  FinishTally(groupCounts, localBins, counts);
}
