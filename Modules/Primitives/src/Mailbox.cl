// How the groups of one launch talk to each other. OpenCL promises neither that they see each other's writes nor that
// one makes progress while another waits. NVIDIA's GPUs give both among the groups that have started.

#if HAS_WARPS

// Numbers the groups in the order in which they start, so a group may wait for any with a lower number.
// `counter` is zero before and after the launch. Every work-item must call it.
INLINE uint
TakeTicket(global uint * counter, local uint * ticket)
{
  if (get_local_id(0) == 0)
  {
    uint taken;
    asm volatile("atom.global.inc.u32 %0, [%1], %2;" : "=r"(taken) : "l"(counter), "r"((uint)get_num_groups(0) - 1));
    *ticket = taken;
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  return *ticket;
}

// A word arrives whole, but in no order with other words. So each carries its own sign of being fresh.
#  define DEFINE_MAILBOX(Word, bits, constraint)                                                    \
    INLINE void Post##bits(global Word * box, Word word)                                            \
    {                                                                                               \
      asm volatile("st.relaxed.gpu.global.b" #bits " [%0], %1;" ::"l"(box), constraint(word));      \
    }                                                                                               \
    INLINE Word Peek##bits(global const Word * box)                                                 \
    {                                                                                               \
      Word word;                                                                                    \
      asm volatile("ld.relaxed.gpu.global.b" #bits " %0, [%1];" : "=" constraint(word) : "l"(box)); \
      return word;                                                                                  \
    }

DEFINE_MAILBOX(uint, 32, "r")
DEFINE_MAILBOX(ulong, 64, "l")

// Between two looks at a mailbox, which leaves the cache to the groups that have work.
INLINE void
Pause(void)
{
  asm volatile("nanosleep.u32 100;");
}

#endif
