INLINE OUTPUT
Apply(OPERAND0 value, OPERAND1 mask, OPERAND1 maskingValue, OUTPUT outside)
{
  return mask != maskingValue ? TO_OUTPUT(value, OPERAND0_IS_FLOAT) : outside;
}
