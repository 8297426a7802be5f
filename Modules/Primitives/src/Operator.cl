// The built-in operators; see Operator.h.

// Only unsigned arithmetic is sure to wrap, and anything narrower than uint is promoted to int.
#if OUTPUT_IS_FLOAT
typedef OUTPUT Wrapping;
#elif OUTPUT_BYTES == 8
typedef ulong Wrapping;
#else
typedef uint Wrapping;
#endif

INLINE OUTPUT
Neutral(void)
{
#if defined(IS_SUM)
  return 0;
#elif defined(IS_PRODUCT)
  return 1;
#elif defined(IS_MINIMUM) && OUTPUT_IS_FLOAT
  return INFINITY;
#elif defined(IS_MINIMUM)
  return OUTPUT_HIGHEST;
#elif OUTPUT_IS_FLOAT
  return -INFINITY;
#else
  return OUTPUT_LOWEST;
#endif
}

INLINE OUTPUT
Operate(OUTPUT earlier, OUTPUT later)
{
#if defined(IS_SUM)
  return (Wrapping)earlier + (Wrapping)later;
#elif defined(IS_PRODUCT)
  return (Wrapping)earlier * (Wrapping)later;
#elif defined(IS_MINIMUM)
  return OUTPUT_MIN(earlier, later);
#else
  return OUTPUT_MAX(earlier, later);
#endif
}
