INLINE OUTPUT
Apply(INPUT value, double alpha, double beta, double lowest, double range)
{
  const double share = 1 / (1 + exp(-(((double)value - beta) / alpha)));
  return OUTPUT_FROM_REAL(range * share + lowest);
}
