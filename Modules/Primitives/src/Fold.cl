// Makes a Reduction of an Operator. Follows the operator and its formula.

typedef OUTPUT Accumulator;

INLINE Accumulator
Identity(void)
{
  return Neutral();
}

INLINE Accumulator
Combine(Accumulator a, Accumulator b)
{
  return Operate(a, b);
}

INLINE Accumulator
Absorb(Accumulator a, Element element, Parameters parameters)
{
  return Operate(a, Apply(element, parameters));
}
