// Disjoint sets of nodes, which all work-items join at once. A parent is lower than its child and only ever falls, so
// the root of a set is its lowest node whatever the order of the work, and nobody waits for anybody.

INLINE uint
ParentOf(global uint * parents, uint node)
{
#if NVIDIA_GENERATION
  // Words are not torn there. A stale parent is still an ancestor, and a stale root fails the exchange in Unite().
  return parents[node];
#else
  return atomic_or(&parents[node], 0);
#endif
}

// Halves the path on its way.
INLINE uint
FindRoot(global uint * parents, uint node)
{
  for (uint parent = ParentOf(parents, node); parent != node; parent = ParentOf(parents, node))
  {
    const uint grandparent = ParentOf(parents, parent);
    if (grandparent == parent)
    {
      return parent;
    }
    atomic_min(&parents[node], grandparent);
    node = grandparent;
  }
  return node;
}

INLINE void
Unite(global uint * parents, uint a, uint b)
{
  a = FindRoot(parents, a);
  b = FindRoot(parents, b);
  while (a != b)
  {
    const uint low = min(a, b);
    const uint high = max(a, b);
    const uint found = atomic_cmpxchg(&parents[high], high, low);
    a = low;
    b = found == high ? low : FindRoot(parents, found);
  }
}

GROUP_KERNEL void
MakeSingletons(global uint * parents, uint nodeCount)
{
  if (get_global_id(0) < nodeCount)
  {
    parents[get_global_id(0)] = get_global_id(0);
  }
}
