// Joins runs into components. Follows Runs.cl and UnionFind.cl, whose nodes are the runs.

// The node that is no run. A component is marked by joining it, which makes it the root.
#define MARK 0

// Up to 32 pixels of a row: one work-item's share.
typedef struct
{
  int3  position; // Of the first. Beyond the image if z is.
  ulong pixel;    // The same, in memory.
  uint  extent;   // A bit for each.
} Stretch;

INLINE Stretch
OwnStretch(int4 size)
{
  const uint    perRow = (size.x + 31) / 32;
  const uint    row = (uint)get_global_id(0) / perRow;
  const int     x = (uint)get_global_id(0) % perRow * 32;
  const Stretch stretch = { (int3)(x, row % size.y, row / size.y),
                            (ulong)row * size.x + x,
                            ~0u >> max(x + 32 - size.x, 0) };
  return stretch;
}

// The Word that would start at `pixel`, cut to `extent`. The array ends with a spare one.
INLINE Word
WordFrom(global const Word * words, ulong pixel, uint extent)
{
  const uint shift = pixel % 32;
  const Word low = words[pixel / 32];
  const Word high = words[pixel / 32 + (shift != 0)];
  const Word word = { (uint)(upsample(high.members, low.members) >> shift) & extent,
                      (uint)(upsample(high.starts, low.starts) >> shift) & extent,
                      low.runsBefore + popcount(low.starts & ~(~0u << shift)) };
  return word;
}

INLINE uint
IsMemberAt(global const Word * words, ulong pixel)
{
  return words[pixel / 32].members >> (pixel % 32) & 1;
}

INLINE uint
LowestBit(uint bits)
{
  return 31 - clz(bits & -bits);
}

// Where a run that starts in a neighbouring row would touch these members.
INLINE uint
ReachOf(global const Word * words, ulong pixel, int x, uint members)
{
  return FULLY_CONNECTED ? members | members << 1 | (x > 0 ? IsMemberAt(words, pixel - 1) : 0) : members;
}

GROUP_KERNEL void
AssembleWords(global const uint2 * bits,
              global const uint *  runsBefore,
              ulong                wordCount,
              global Word *        words,
              global uint *        runCount)
{
  const size_t i = get_global_id(0);
  if (i < wordCount)
  {
    ((global uint4 *)words)[i] = (uint4)(bits[i], runsBefore[i], 0);
  }
  if (i == wordCount - 1)
  {
    *runCount = runsBefore[i];
  }
}

// Two runs touch if the later start lies within reach of the other run, so each pair is joined once.
GROUP_KERNEL void
JoinNeighbours(global const Word * restrict words, int4 size, global uint * parents)
{
  const Stretch stretch = OwnStretch(size);
  const int3    at = stretch.position;
  if (at.z >= size.z)
  {
    return;
  }
  const Word own = WordFrom(words, stretch.pixel, stretch.extent);
  const uint ownReach = ReachOf(words, stretch.pixel, at.x, own.members);

  // The earlier rows: the one before in this slice, and up to three in the slice before.
  for (int row = 0; ownReach != 0 && row < (FULLY_CONNECTED ? 4 : 2); ++row)
  {
    const int dy = row == 1 ? 0 : (row == 3 ? 1 : -1);
    const int dz = row == 0 ? 0 : -1;
    if (at.y + dy < 0 || at.y + dy >= size.y || at.z + dz < 0)
    {
      continue;
    }
    const ulong pixel = stretch.pixel + ((long)dz * size.y + dy) * size.x;
    const Word  other = WordFrom(words, pixel, stretch.extent);
    uint        contacts = (own.starts & ReachOf(words, pixel, at.x, other.members)) | (other.starts & ownReach);
    for (; contacts != 0; contacts &= contacts - 1)
    {
      Unite(parents, RunAt(own, LowestBit(contacts)), RunAt(other, LowestBit(contacts)));
    }
  }
}

// Marks the runs that hold any of `pixels`.
INLINE void
Mark(global uint * parents, Word word, uint pixels)
{
  const uint hits = pixels & word.members;
  for (uint firsts = hits & (word.starts | ~(hits << 1)); firsts != 0; firsts &= firsts - 1)
  {
    Unite(parents, RunAt(word, LowestBit(firsts)), MARK);
  }
}

GROUP_KERNEL void
MarkBorder(global const Word * restrict words, int4 size, uint dimension, global uint * parents)
{
  const Stretch stretch = OwnStretch(size);
  const int3    at = stretch.position;
  const bool    isOuterRow =
    (dimension > 1 && (at.y == 0 || at.y == size.y - 1)) || (dimension > 2 && (at.z == 0 || at.z == size.z - 1));
  const uint rowEnds = (at.x == 0) | (size.x - at.x <= 32 ? 1u << (size.x - 1 - at.x) : 0);
  if (at.z < size.z && (isOuterRow || rowEnds != 0))
  {
    Mark(parents, WordFrom(words, stretch.pixel, stretch.extent), isOuterRow ? ~0u : rowEnds);
  }
}

GROUP_KERNEL void
MarkSeeds(global const Word * restrict words, global const ulong * seeds, ulong seedCount, global uint * parents)
{
  if (get_global_id(0) < seedCount)
  {
    const ulong pixel = seeds[get_global_id(0)];
    Mark(parents, words[pixel / 32], 1u << (pixel % 32));
  }
}

GROUP_KERNEL void
MarkOverlap(global const Word * restrict words, global const uint2 * markerBits, ulong wordCount, global uint * parents)
{
  if (get_global_id(0) < wordCount)
  {
    Mark(parents, words[get_global_id(0)], markerBits[get_global_id(0)].x);
  }
}

// Gives each node the number of its component: how many roots are lower than its own or, without those counts, that
// root. With them, it also counts the components. Any nodes after the last run are spare.
GROUP_KERNEL void
NumberNodes(global uint *       parents,
            uint                nodeCount,
            global const uint * runCount,
            global const uint * rootsUpTo,
            global uint *       numbers,
            global uint *       componentCount)
{
  const size_t node = get_global_id(0);
  if (node < nodeCount)
  {
    const uint root = FindRoot(parents, node);
    numbers[node] = rootsUpTo ? rootsUpTo[root] - 1 : root;
  }
  if (rootsUpTo && node == MARK)
  {
    *componentCount = rootsUpTo[*runCount] - 1;
  }
}
