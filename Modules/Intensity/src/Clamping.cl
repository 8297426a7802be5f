// ITK compares in double, which rounds 64-bit integers.

INLINE OUTPUT
Apply(INPUT value, OUTPUT lower, OUTPUT upper)
{
  const double real = value;
  const bool   isBelow = real < (double)lower;
  const bool   isAbove = real > (double)upper;
  return isBelow ? lower : isAbove ? upper : TO_OUTPUT(value, INPUT_IS_FLOAT);
}
