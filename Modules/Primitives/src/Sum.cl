// The operator that adds, in the type OUTPUT.

typedef OUTPUT Accumulator;

typedef struct
{
  char unused;
} Parameters;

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

INLINE Accumulator
Absorb(Accumulator sum, Element element, Parameters parameters)
{
  return sum + (Accumulator)element.value;
}
