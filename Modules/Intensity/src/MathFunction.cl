// The function of one operand whose macro is defined.

#define MAPS_FLOATS (INPUT_IS_FLOAT && INPUT_BYTES == 4 && OUTPUT_IS_FLOAT && OUTPUT_BYTES == 4)

INLINE OUTPUT
Apply(INPUT value)
{
#if defined(IDENTITY)
  return TO_OUTPUT(value, INPUT_IS_FLOAT);
#elif defined(ABS) && INPUT_IS_FLOAT
  return OUTPUT_FROM_REAL(fabs(value));
#elif defined(ABS)
  return (OUTPUT)abs(value);
#elif defined(SQRT) && MAPS_FLOATS
  return SQRT_FLOAT(value);
#elif defined(SQRT)
  return OUTPUT_FROM_REAL(sqrt((double)value));
#elif defined(EXP)
  return OUTPUT_FROM_REAL(exp((double)value));
#elif defined(LOGARITHM) && MAPS_FLOATS
  // In double it is slower than memory. OpenCL's is within 3 ulp of each result, and ITK's half of one: 4.2e-7 in all.
  return log(value);
#elif defined(LOGARITHM)
  return OUTPUT_FROM_REAL(log((double)value));
#endif
}
