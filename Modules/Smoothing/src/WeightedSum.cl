// The formula of a weighted sum, for WeightedWindow.cl.

typedef double Accumulator;

typedef struct
{
  double divisor; // Ignored unless DIVIDES.
} Parameters;

INLINE Accumulator
Start(double centre)
{
  return 0;
}

INLINE Accumulator
Absorb(Accumulator sum, double weight, double value, global const double * restrict table, Parameters parameters)
{
  // A product that needs no rounding gives the same sum when it is fused.
  return PRODUCTS_ARE_EXACT ? fma(weight, value, sum) : sum + weight * value;
}

INLINE double
Finish(Accumulator sum, Parameters parameters)
{
  return DIVIDES ? sum / parameters.divisor : sum;
}
