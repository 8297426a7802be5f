// Ranks the labels of a census: an array of LABEL in rising order, and one of how many pixels each has.

// The background is no object, and so has no size.
INLINE ulong
SizeAt(global const LABEL * labels, global const ulong * counts, uint place)
{
  return labels[place] == 0 ? 0 : counts[place];
}

// Sorted by falling key, the labels that are kept come first, then those that are too small, then those of no object.
kernel void
MakeRankKeys(global const LABEL * restrict labels,
             global const ulong * restrict counts,
             uint  labelCount,
             ulong minimumSize,
             int   sortsBySize,
             global KEY * restrict keys,
             global uint * restrict places)
{
  const size_t place = get_global_id(0);
  if (place < labelCount)
  {
    const ulong size = SizeAt(labels, counts, place);
    keys[place] = sortsBySize ? size : (size != 0) + (size >= minimumSize);
    places[place] = place;
  }
}

kernel void
NumberByRank(global const LABEL * restrict labels,
             global const ulong * restrict counts,
             uint  labelCount,
             ulong minimumSize,
             global const uint * restrict rankedPlaces,
             global uint * restrict newLabels,
             global ulong * restrict rankedSizes)
{
  const size_t rank = get_global_id(0);
  if (rank < labelCount)
  {
    const ulong size = SizeAt(labels, counts, rankedPlaces[rank]);
    newLabels[rankedPlaces[rank]] = size >= minimumSize ? rank + 1 : 0;
    rankedSizes[rank] = size;
  }
}
