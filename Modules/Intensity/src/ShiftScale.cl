// Counts the results below the output's range, and those above it.

INLINE OUTPUT
Apply(INPUT value, double shift, double scale, local uint * clipped)
{
  const double result = ((double)value + shift) * scale;
  if (result < (double)OUTPUT_LOWEST)
  {
    atomic_inc(&clipped[0]);
    return OUTPUT_LOWEST;
  }
  if (result > (double)OUTPUT_HIGHEST)
  {
    atomic_inc(&clipped[1]);
    return OUTPUT_HIGHEST;
  }
  return OUTPUT_FROM_REAL(result);
}
