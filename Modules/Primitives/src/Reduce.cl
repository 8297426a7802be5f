// Follows Elements.cl, a Reduction, Traverse.cl and GroupReduce.cl.

typedef char AccumulatorHasTheStatedSize[sizeof(Accumulator) == ACCUMULATOR_BYTES ? 1 : -1];

struct Visitor
{
  Accumulator accumulator;
  Parameters  parameters;
};

INLINE void
Visit(struct Visitor * visitor, Element element)
{
  visitor->accumulator = Absorb(visitor->accumulator, element, visitor->parameters);
}

GROUP_KERNEL void
ReduceToPartials(global const INPUT * restrict input,
                 global const SECOND * restrict second,
                 ulong      count,
                 Parameters parameters,
                 global Accumulator * restrict partials)
{
  local Accumulator scratch[GROUP_SIZE];
  struct Visitor    visitor = { Identity(), parameters };
  Traverse(input, second, count, &visitor);
  const Accumulator total = GroupReduce(visitor.accumulator, scratch);
  if (get_local_id(0) == 0)
  {
    partials[get_group_id(0)] = total;
  }
}

// For one group.
GROUP_KERNEL void
CombinePartials(global const Accumulator * restrict partials, uint count, global Accumulator * restrict result)
{
  local Accumulator scratch[GROUP_SIZE];
  Accumulator       own = Identity();
  for (uint index = get_local_id(0); index < count; index += GROUP_SIZE)
  {
    own = Combine(own, partials[index]);
  }
  own = GroupReduce(own, scratch);
  if (get_local_id(0) == 0)
  {
    *result = own;
  }
}
