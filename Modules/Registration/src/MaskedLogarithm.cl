// A formula for Transform: what N4 works on. The second array, if there is one, is a mask, outside which the result is
// NaN. Inside, it is infinite for all that is not finite.

typedef struct
{
  int    hasLabel;
  SECOND label;
} Parameters;

INLINE OUTPUT
Apply(Element element, Parameters parameters)
{
  if (HAS_SECOND && (parameters.hasLabel ? element.second != parameters.label : element.second == 0))
  {
    return NAN;
  }
  // The last bit of the largest value decides whether ITK's histogram counts it, so that must be rounded correctly.
  const float value = element.value;
  return !isfinite(value) ? INFINITY : (value > 0 ? (float)log((double)value) : value);
}
