// A formula for Transform. The second array, if there is one, is a mask.

typedef struct
{
  INPUT  lower;
  INPUT  upper;
  OUTPUT inside;
  OUTPUT outside;
} Parameters;

INLINE OUTPUT
Apply(Element element, Parameters parameters)
{
  if (HAS_SECOND && element.second == 0)
  {
    return 0;
  }
  return parameters.lower <= element.value && element.value <= parameters.upper ? parameters.inside
                                                                                : parameters.outside;
}
