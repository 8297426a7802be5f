// A bitonic sort in local memory. Follows Key.cl.

// Sorts `keys` ascending and moves `tags` with them; equal keys come in any order, though the same in every run.
// `count` is a power of two. Every work-item must call it. There is a barrier first and last.
INLINE void
GroupSort(local Key * keys, local ushort * tags, uint count)
{
  for (uint sorted = 1; sorted < count; sorted *= 2)
  {
    for (uint distance = sorted; distance > 0; distance /= 2)
    {
      barrier(CLK_LOCAL_MEM_FENCE);
      // A merge starts by comparing each run with its neighbour reversed, which lets every run ascend.
      const uint partner = distance == sorted ? 2 * distance - 1 : distance;
      for (uint pair = get_local_id(0); pair < count / 2; pair += GROUP_SIZE)
      {
        const uint low = 2 * pair - (pair & (distance - 1));
        const uint high = low ^ partner;
        const Key  lowKey = keys[low];
        const Key  highKey = keys[high];
        if (lowKey > highKey)
        {
          const ushort lowTag = tags[low];
          keys[low] = highKey;
          keys[high] = lowKey;
          tags[low] = tags[high];
          tags[high] = lowTag;
        }
      }
    }
  }
  barrier(CLK_LOCAL_MEM_FENCE);
}
