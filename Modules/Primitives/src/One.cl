// The formula whose sum counts elements.

typedef struct
{
  char unused;
} Parameters;

INLINE OUTPUT
Apply(Element element, Parameters parameters)
{
  return 1;
}
