// A formula for Transform. The second array is the logarithm of the bias field.

typedef struct
{
  char unused;
} Parameters;

INLINE OUTPUT
Apply(Element element, Parameters parameters)
{
#if INPUT_IS_FLOAT && INPUT_BYTES == 8
  return OUTPUT_FROM_REAL(element.value / exp(element.second));
#else
  return OUTPUT_FROM_REAL(DIVIDE_FLOATS(element.value, exp(element.second)));
#endif
}
