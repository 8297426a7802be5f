// A formula for ReduceByKey. Its maximum over a run of keys is where that ends.

typedef struct
{
  char unused;
} Parameters;

INLINE OUTPUT
Apply(Element element, Parameters parameters)
{
  return element.index + 1;
}
