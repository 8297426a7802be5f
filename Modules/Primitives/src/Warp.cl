// What the work-items of an NVIDIA warp can do together, in PTX. All of a warp must make each call.
// Follows an Accumulator, which must have no padding: with that, NVIDIA's driver 580 can hang.

// Hides where a word came from. NVIDIA's compiler otherwise keeps the parts that were packed into it, each in a
// register.
INLINE uint
Opaque(uint word)
{
#if HAS_WARPS
  asm volatile("" : "+r"(word));
#endif
  return word;
}

#if HAS_WARPS

#  define WARP_SIZE 32
#  define ACCUMULATOR_WORDS ((int)(sizeof(Accumulator) + 3) / 4)

typedef union
{
  uint        words[ACCUMULATOR_WORDS];
  Accumulator value;
} Words;

INLINE Words
WordsOf(Accumulator value)
{
  Words result = { { 0 } };
  result.value = value;
  return result;
}

INLINE uint
Lane(void)
{
  return (uint)get_local_id(0) % WARP_SIZE;
}

// Orders the warp's accesses to local memory.
INLINE void
WarpBarrier(void)
{
  asm volatile("bar.warp.sync -1;" ::: "memory");
}

// The value of the lane `distance` below, or the own if there is none.
INLINE Accumulator
ShuffleUp(Accumulator own, uint distance)
{
  Words moved = WordsOf(own);
  UNROLL for (int i = 0; i < ACCUMULATOR_WORDS; ++i)
  {
    asm volatile("shfl.sync.up.b32 %0, %0, %1, 0, -1;" : "+r"(moved.words[i]) : "r"(distance));
  }
  return moved.value;
}

// Combines the values of the lanes up to and including this one.
INLINE Accumulator
WarpScan(Accumulator own)
{
  UNROLL for (uint distance = 1; distance < WARP_SIZE; distance *= 2)
  {
    const Accumulator earlier = ShuffleUp(own, distance);
    if (Lane() >= distance)
    {
      own = Combine(earlier, own);
    }
  }
  return own;
}

// The lanes whose `value` agrees with this one's in the lowest `bits` bits, as a mask. PTX has match.any for this, but
// its time grows with the number of different values.
INLINE uint
WarpMatch(uint value, int bits)
{
  uint peers = ~0u;
  UNROLL for (int bit = 0; bit < bits; ++bit)
  {
    uint agreeing;
    asm volatile("{ .reg .pred set; setp.ne.u32 set, %1, 0; vote.sync.ballot.b32 %0, set, -1; @!set not.b32 %0, %0; }"
                 : "=r"(agreeing)
                 : "r"(value & (1u << bit)));
    peers &= agreeing;
  }
  return peers;
}

#endif
