// ITK compares in double, which rounds 64-bit integers.

INLINE OUTPUT
Apply(INPUT value, OUTPUT lower, OUTPUT upper)
{
  return (double)value<(double)lower ? lower : (double)value>(double) upper ? upper : TO_OUTPUT(value, INPUT_IS_FLOAT);
}
