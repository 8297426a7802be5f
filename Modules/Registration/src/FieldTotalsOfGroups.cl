// The rest of a Reduction, over an array of Accumulators. Follows FieldTotals.cl.

typedef struct
{
  char none;
} Parameters;

INLINE Accumulator
Identity(void)
{
  return 0;
}

INLINE Accumulator
Absorb(Accumulator total, Element element, Parameters parameters)
{
  const long4 isItsPlace = (long4)((long)(element.index % 4)) == (long4)(0, 1, 2, 3);
  return Combine(total, select(Identity(), (Accumulator)(element.value), isItsPlace));
}
