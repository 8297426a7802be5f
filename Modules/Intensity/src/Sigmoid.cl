INLINE OUTPUT
Apply(INPUT value, double alpha, double beta, double lowest, double range)
{
  // A second division would be slower than memory. A product moves the exponent by two ulp, and so the share by less
  // than 1e-12 of itself, which a float does not show.
  const double inverse = 1 / alpha;
  const bool   multiplies = OUTPUT_IS_FLOAT && OUTPUT_BYTES == 4 && isnormal(inverse);
  const double exponent = multiplies ? (beta - (double)value) * inverse : (beta - (double)value) / alpha;
  return OUTPUT_FROM_REAL(range * (1 / (1 + exp(exponent))) + lowest);
}
