INLINE OUTPUT
Apply(INPUT value, INPUT lower, INPUT upper, double scale, double shift, OUTPUT below, OUTPUT above)
{
  const OUTPUT within = OUTPUT_FROM_REAL((double)value * scale + shift);
  return value < lower ? below : value > upper ? above : within;
}
