// An operator for Reduce: the extremes of the values that are not NaN, with the first of them kept out of the minimum.

typedef struct
{
  ulong firstIndex;
  float first;
  float minimumOfRest;
  float maximum;
} Accumulator;

typedef struct
{
  char unused;
} Parameters;

INLINE Accumulator
Identity(void)
{
  const Accumulator identity = { ULONG_MAX, FLT_MAX, FLT_MAX, -FLT_MAX };
  return identity;
}

INLINE Accumulator
Combine(Accumulator a, Accumulator b)
{
  const bool        aLeads = a.firstIndex < b.firstIndex;
  const Accumulator both = { aLeads ? a.firstIndex : b.firstIndex,
                             aLeads ? a.first : b.first,
                             fmin(fmin(a.minimumOfRest, b.minimumOfRest), aLeads ? b.first : a.first),
                             fmax(a.maximum, b.maximum) };
  return both;
}

// A NaN comes last, where fmin() and fmax() skip it.
INLINE Accumulator
Absorb(Accumulator a, Element element, Parameters parameters)
{
  const Accumulator own = { isnan(element.value) ? ULONG_MAX : element.index, element.value, FLT_MAX, element.value };
  return Combine(own, a);
}
