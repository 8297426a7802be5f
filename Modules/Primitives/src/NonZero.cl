// The predicate that keeps an element where the mask, or without one the value, is not zero.

typedef struct
{
  char unused;
} Parameters;

INLINE bool
Keep(Element element, Parameters parameters)
{
  return HAS_SECOND ? element.second != 0 : element.value != 0;
}
