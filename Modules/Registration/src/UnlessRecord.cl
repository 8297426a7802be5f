// A formula for a minimum: the value, unless it exceeds the second, which is the largest before it.

typedef struct
{
  char unused;
} Parameters;

INLINE OUTPUT
Apply(Element element, Parameters parameters)
{
  return element.value <= element.second ? element.value : FLT_MAX;
}
