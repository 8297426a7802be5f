// A formula for Transform: the value where the second is positive, and NaN elsewhere.

typedef struct
{
  char unused;
} Parameters;

INLINE OUTPUT
Apply(Element element, Parameters parameters)
{
  return element.second > 0 ? element.value : NAN;
}
