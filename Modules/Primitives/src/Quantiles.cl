// Radix selection: finds each wanted key a byte at a time, from the top, by counting the next byte of the keys that
// begin like it. Follows Elements.cl, Key.cl, Traverse.cl and Tally.cl.
//
// The searches are in ascending order, and so are their prefixes. Those with one prefix share the first one's counts.

#define RADIX 256

typedef struct
{
  double probability;
  ulong  resultIndex;
  ulong  prefix; // The bytes of the key that are known.
  ulong  rank;   // Among the keys with that prefix.
} Search;

INLINE Key
PrefixOf(Search search, uint pass)
{
  return pass == 0 ? 0 : search.prefix;
}

// The first search whose prefix is not below `prefix`, or else the last.
INLINE uint
FindSearch(local const Key * prefixes, uint searchCount, Key prefix)
{
  uint first = 0;
  for (uint length = searchCount; length > 1; length -= length / 2)
  {
    first += prefixes[first + length / 2 - 1] < prefix ? length / 2 : 0;
  }
  return first;
}

struct Visitor
{
  SECOND            maskValue;
  uint              shift;
  uint              searchCount;
  local const Key * prefixes;
  local uint *      counts;
};

INLINE void
Visit(struct Visitor * visitor, Element element)
{
  const Key  leading = ToKey(element.value) >> visitor->shift;
  const Key  prefix = leading / RADIX;
  const uint search = FindSearch(visitor->prefixes, visitor->searchCount, prefix);
  if (visitor->prefixes[search] == prefix && element.value == element.value &&
      (!HAS_SECOND || element.second == visitor->maskValue))
  {
    atomic_inc(&visitor->counts[search * RADIX + leading % RADIX]);
  }
}

GROUP_KERNEL void
CountNextByte(global const INPUT * restrict input,
              global const SECOND * restrict mask,
              ulong                 count,
              SECOND                maskValue,
              global const Search * searches,
              uint                  firstSearch,
              uint                  searchCount,
              uint                  pass,
              local uint *          groupCounts,
              global uint *         counts)
{
  local Key prefixes[BATCH_SIZE];
  for (uint i = get_local_id(0); i < searchCount; i += GROUP_SIZE)
  {
    prefixes[i] = PrefixOf(searches[firstSearch + i], pass);
  }
  StartTally(groupCounts, searchCount * RADIX);
  struct Visitor visitor = { maskValue, 8 * (INPUT_BYTES - 1 - pass), searchCount, prefixes, groupCounts };
  Traverse(input, mask, count, &visitor);
  FinishTally(groupCounts, searchCount * RADIX, counts);
}

// For one group, with a work-item for each search.
GROUP_KERNEL void
ChooseNextByte(global Search * searches,
               uint            firstSearch,
               uint            searchCount,
               uint            pass,
               global const ulong * restrict counts,
               global INPUT * restrict results)
{
  local Key  prefixes[BATCH_SIZE];
  const uint item = get_local_id(0);
  if (item < searchCount)
  {
    prefixes[item] = PrefixOf(searches[firstSearch + item], pass);
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  if (item >= searchCount)
  {
    return;
  }

  Search search = searches[firstSearch + item];
  counts += FindSearch(prefixes, searchCount, prefixes[item]) * RADIX;
  ulong total = 0;
  for (uint byte = 0; byte < RADIX; ++byte)
  {
    total += counts[byte];
  }
  const ulong rank = pass == 0 ? (ulong)(search.probability * sub_sat(total, 1ul)) : search.rank;

  uint  chosen = 0;
  ulong upToByte = 0;
  search.rank = rank;
  for (uint byte = 0; byte < RADIX - 1; ++byte)
  {
    upToByte += counts[byte];
    chosen += upToByte <= rank;
    search.rank = upToByte <= rank ? rank - upToByte : search.rank;
  }
  search.prefix = (ulong)prefixes[item] * RADIX + chosen;
  searches[firstSearch + item] = search;

  // The highest key of a float is a NaN.
  const INPUT ofNothing = INPUT_IS_FLOAT ? FromKey(KEY_HIGHEST) : 0;
  results[search.resultIndex] = total == 0 ? ofNothing : FromKey(search.prefix);
}
