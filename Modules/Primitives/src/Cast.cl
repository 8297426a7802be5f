// The formula of static_cast, for Transform.

typedef struct
{
  char unused;
} Parameters;

INLINE OUTPUT
Apply(Element element, Parameters parameters)
{
#if INPUT_IS_FLOAT
  return OUTPUT_FROM_REAL(element.value);
#else
  return (OUTPUT)element.value;
#endif
}
