// The Accumulator that counts, in the type INDEX.

typedef INDEX Accumulator;

INLINE Accumulator
Identity(void)
{
  return 0;
}

INLINE Accumulator
Combine(Accumulator a, Accumulator b)
{
  return a + b;
}
