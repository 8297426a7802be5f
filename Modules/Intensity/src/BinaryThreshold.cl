INLINE OUTPUT
Classify(INPUT value, INPUT lower, INPUT upper, OUTPUT inside, OUTPUT outside)
{
  return lower <= value && value <= upper ? inside : outside;
}

// A sixth operand is a mask for the output.
#if OPERAND_COUNT == 6
INLINE OUTPUT
Apply(INPUT value, INPUT lower, INPUT upper, OUTPUT inside, OUTPUT outside, OPERAND5 mask)
{
  return mask == 0 ? 0 : Classify(value, lower, upper, inside, outside);
}
#else
#  define Apply Classify
#endif
