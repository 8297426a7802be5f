// A formula for Transform.

typedef struct
{
  OUTPUT value;
} Parameters;

INLINE OUTPUT
Apply(Element element, Parameters parameters)
{
  return parameters.value;
}
