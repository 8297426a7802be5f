// An operator for Reduce: the extremes and, if WITH_SUMS, the sum and the sum of squares. The second array, if there
// is one, is a mask.

#if WITH_SUMS

// Stands for value + error. ITK compensates its sums too, since its variance is their small difference.
typedef struct
{
  double value;
  double error;
} Sum;

// Kahan's step.
INLINE Sum
AddTerm(Sum sum, double term)
{
  const double corrected = term + sum.error;
  const double value = sum.value + corrected;
  const Sum    result = { value, corrected - (value - sum.value) };
  return result;
}

// Knuth's exact addition, which needs neither to be the larger.
INLINE Sum
AddSums(Sum a, Sum b)
{
  const double value = a.value + b.value;
  const double fromB = value - a.value;
  const Sum    result = { value, (a.value - (value - fromB)) + (b.value - fromB) + (a.error + b.error) };
  return result;
}

#endif

// Every member takes a multiple of eight bytes, whatever INPUT is.
typedef struct
{
  INPUT minimum __attribute__((aligned(8)));
  INPUT maximum __attribute__((aligned(8)));
#if WITH_SUMS
  Sum values;
  Sum squares;
#endif
} Accumulator;

typedef struct
{
  SECOND maskValue;
} Parameters;

INLINE Accumulator
Identity(void)
{
  const Accumulator identity = { INPUT_HIGHEST, INPUT_LOWEST };
  return identity;
}

INLINE Accumulator
Absorb(Accumulator a, Element element, Parameters parameters)
{
  if (!HAS_SECOND || element.second == parameters.maskValue)
  {
    a.minimum = INPUT_MIN(a.minimum, element.value);
    a.maximum = INPUT_MAX(a.maximum, element.value);
#if WITH_SUMS
    const double value = element.value;
    a.values = AddTerm(a.values, value);
    a.squares = AddTerm(a.squares, value * value);
#endif
  }
  return a;
}

INLINE Accumulator
Combine(Accumulator a, Accumulator b)
{
  a.minimum = INPUT_MIN(a.minimum, b.minimum);
  a.maximum = INPUT_MAX(a.maximum, b.maximum);
#if WITH_SUMS
  a.values = AddSums(a.values, b.values);
  a.squares = AddSums(a.squares, b.squares);
#endif
  return a;
}
