// A formula for Transform: ITK's ShiftScaleImageFilter with a scale of one.

// ITK adds in double, which for these integers is exact.
#if !INPUT_IS_FLOAT && INPUT_BYTES < 8
typedef long Wide;
#else
typedef double Wide;
#endif

typedef struct
{
  Wide shift;
} Parameters;

INLINE OUTPUT
Apply(Element element, Parameters parameters)
{
  const Wide value = element.value + parameters.shift;
  return value <= (Wide)OUTPUT_LOWEST ? OUTPUT_LOWEST
                                      : (value >= (Wide)OUTPUT_HIGHEST ? OUTPUT_HIGHEST : (OUTPUT)value);
}
