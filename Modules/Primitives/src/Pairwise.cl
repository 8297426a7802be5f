// The minimum and maximum of two pairs of ushort, each pair in a uint. One instruction on NVIDIA's Hopper and later,
// whose compiler does not find it for ushort2.

#if NVIDIA_GENERATION >= 9
#  define DEFINE_PAIRWISE(Name, operation)                                  \
    INLINE uint Name(uint a, uint b)                                        \
    {                                                                       \
      uint result;                                                          \
      asm(#operation ".u16x2 %0, %1, %2;" : "=r"(result) : "r"(a), "r"(b)); \
      return result;                                                        \
    }
#else
#  define DEFINE_PAIRWISE(Name, operation)                     \
    INLINE uint Name(uint a, uint b)                           \
    {                                                          \
      return as_uint(operation(as_ushort2(a), as_ushort2(b))); \
    }
#endif

DEFINE_PAIRWISE(PairwiseMin, min)
DEFINE_PAIRWISE(PairwiseMax, max)
