// The Accumulator of a plain sum, for GroupReduce.cl.

typedef double Accumulator;

INLINE Accumulator
Combine(Accumulator a, Accumulator b)
{
  return a + b;
}
