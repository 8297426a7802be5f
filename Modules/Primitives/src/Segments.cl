// The Accumulator that applies an Operator within segments. Follows the operator.
// Segments are runs of one key in the second array if BY_KEY, rows of one length if BY_ROW, and else there is only one.

#define IS_SEGMENTED (BY_KEY || BY_ROW)

// Both members have one size, since Warp.cl takes no padding.
#if IS_SEGMENTED && INDEX_BYTES > OUTPUT_BYTES
typedef INDEX Field;
#else
typedef OUTPUT_UNSIGNED Field;
#endif

typedef struct
{
  Field valueBits; // Since the last start of a segment.
#if IS_SEGMENTED
  Field starts;
#endif
} Accumulator;

INLINE OUTPUT
ValueOf(Accumulator a)
{
  return JOIN(as_, OUTPUT)((OUTPUT_UNSIGNED)a.valueBits);
}

INLINE Accumulator
Lift(OUTPUT value, Field starts)
{
  Accumulator lifted = { JOIN(as_, OUTPUT_UNSIGNED)(value) };
#if IS_SEGMENTED
  lifted.starts = starts;
#endif
  return lifted;
}

INLINE Accumulator
Identity(void)
{
  return Lift(Neutral(), 0);
}

INLINE Accumulator
Combine(Accumulator a, Accumulator b)
{
#if IS_SEGMENTED
  return Lift(Operate(b.starts != 0 ? Neutral() : ValueOf(a), ValueOf(b)), a.starts + b.starts);
#else
  return Lift(Operate(ValueOf(a), ValueOf(b)), 0);
#endif
}
