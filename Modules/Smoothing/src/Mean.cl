// The formula of a mean, for BoxSum.cl.

typedef struct
{
  char unused;
} Parameters;

INLINE SUM
Term(INPUT value, Parameters parameters)
{
  return value;
}

INLINE OUTPUT
Finish(SUM sum, int termCount, INPUT centre, Parameters parameters)
{
#if OUTPUT_IS_FLOAT && OUTPUT_BYTES == 4
  // The reciprocal errs in the last bit of a double, so a mean that a float can hold is still exact.
  return fma((double)sum, 1.0 / termCount, 0.0);
#elif SUM_IS_FLOAT || OUTPUT_IS_FLOAT
  return OUTPUT_FROM_REAL((0.0 + sum) / termCount);
#else
  // In double, a quotient of 32-bit integers never rounds up to an integer, so this is ITK's result.
  return (OUTPUT)(sum / (SUM)termCount);
#endif
}
