// A tile that waits for earlier ones waits for the slowest of their loads. So each group asks the shared cache for the
// tile PREFETCH_DISTANCE after its own, whose group will start soon.

// `begin` may lie outside the array. Every work-item takes a share.
INLINE void
PrefetchTile(global const void * array, uint elementBytes, ulong count, ulong begin, uint tileSize)
{
#if HAS_WARPS
  const uint perLine = 128 / elementBytes;
  for (uint offset = (uint)get_local_id(0) * perLine; offset < tileSize; offset += GROUP_SIZE * perLine)
  {
    if (begin + offset < count)
    {
      asm volatile("prefetch.global.L2 [%0];" ::"l"((global const char *)array + (begin + offset) * elementBytes));
    }
  }
#endif
}
