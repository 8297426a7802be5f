// A formula for Transform: the product is in double, and the sum in the output's type.

typedef struct
{
  double factor;
} Parameters;

INLINE OUTPUT
Apply(Element element, Parameters parameters)
{
  const OUTPUT scaled = element.value * parameters.factor;
  return HAS_SECOND ? scaled + element.second : scaled;
}
