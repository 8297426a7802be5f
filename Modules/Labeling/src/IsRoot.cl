// A formula for Scan, which counts the roots among the parents of UnionFind.cl.

typedef struct
{
  char unused;
} Parameters;

INLINE OUTPUT
Apply(Element element, Parameters parameters)
{
  return element.value == element.index;
}
