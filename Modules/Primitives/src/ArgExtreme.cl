// The Reduction that finds the first of the highest values if FINDS_MAXIMUM, else of the lowest.

#define NOWHERE ULONG_MAX

typedef struct
{
  ulong index;
  INPUT value;
} Accumulator;

typedef struct
{
  char unused;
} Parameters;

INLINE Accumulator
Identity(void)
{
  const Accumulator identity = { NOWHERE, 0 };
  return identity;
}

INLINE Accumulator
Combine(Accumulator a, Accumulator b)
{
  const bool isBeyond = FINDS_MAXIMUM ? b.value > a.value : b.value < a.value;
  const bool wins = b.index != NOWHERE && (a.index == NOWHERE || isBeyond || (b.value == a.value && b.index < a.index));
  const Accumulator winner = { wins ? b.index : a.index, wins ? b.value : a.value };
  return winner;
}

INLINE Accumulator
Absorb(Accumulator a, Element element, Parameters parameters)
{
  const Accumulator candidate = { element.value == element.value ? element.index : NOWHERE, element.value };
  return Combine(a, candidate);
}
