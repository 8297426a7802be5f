// A sixth operand is a mask for the output.

INLINE OUTPUT
Apply(INPUT value, INPUT lower, INPUT upper, OUTPUT inside, OUTPUT outside
#if OPERAND_COUNT == 6
      , OPERAND5 mask
#endif
)
{
#if OPERAND_COUNT == 6
  if (mask == 0)
  {
    return 0;
  }
#endif
  return lower <= value && value <= upper ? inside : outside;
}
