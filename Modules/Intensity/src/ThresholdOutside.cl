INLINE OUTPUT
Apply(INPUT value, INPUT lower, INPUT upper, OUTPUT outside)
{
  return lower <= value && value <= upper ? value : outside;
}
