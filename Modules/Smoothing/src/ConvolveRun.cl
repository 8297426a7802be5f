// A work-item computes a RUN of consecutive pixels along an axis, so it loads and converts each input once.

// Sets sums[k] to the sum over the taps of WEIGHT(tap) * READ(k + tap), from tap 0 up, in the type Sum.
#define CONVOLVE_RUN(Sum, sums, radius, UNROLL_TAPS, WEIGHT, READ)  \
  {                                                                 \
    Sum window[RUN];                                                \
    UNROLL for (int k = 0; k < RUN; ++k)                            \
    {                                                               \
      sums[k] = 0;                                                  \
      window[k] = k < RUN - 1 ? READ(k) : 0;                        \
    }                                                               \
    UNROLL_TAPS for (int base = 0; base <= 2 * radius; base += RUN) \
    {                                                               \
      UNROLL for (int turn = 0; turn < RUN; ++turn)                 \
      {                                                             \
        const int tap = base + turn;                                \
        if (tap <= 2 * radius)                                      \
        {                                                           \
          const Sum weight = WEIGHT(tap);                           \
          window[(turn + RUN - 1) % RUN] = READ(tap + RUN - 1);     \
          UNROLL for (int k = 0; k < RUN; ++k)                      \
          {                                                         \
            sums[k] += weight * window[(turn + k) % RUN];           \
          }                                                         \
        }                                                           \
      }                                                             \
    }                                                               \
  }
