// Comparisons, since clamp() would not keep a NaN.

INLINE OUTPUT
Apply(INPUT value, double scale, double shift, OUTPUT lowest, OUTPUT highest)
{
  const OUTPUT result = OUTPUT_FROM_REAL((double)value * scale + shift);
  return result > highest ? highest : result < lowest ? lowest : result;
}
