// Each group owns `share` consecutive elements. One launch totals the shares, and a second scans them.
// Follows Elements.cl, an operator whose Accumulator is OUTPUT, GroupReduce.cl and GroupScan.cl.

GROUP_KERNEL void
TotalShares(global const INPUT * input, ulong count, ulong share, Parameters parameters, global Accumulator * totals)
{
  local Accumulator scratch[GROUP_SIZE];
  const ulong       begin = get_group_id(0) * share;
  const ulong       end = min(begin + share, count);
  Accumulator       own = Identity();
  for (ulong index = begin + get_local_id(0); index < end; index += GROUP_SIZE)
  {
    own = Absorb(own, LoadElement(input, 0, index), parameters);
  }
  own = GroupReduce(own, scratch);
  if (get_local_id(0) == 0)
  {
    totals[get_group_id(0)] = own;
  }
}

GROUP_KERNEL void
ScanShares(global const INPUT *       input,
           ulong                      count,
           ulong                      share,
           Parameters                 parameters,
           global const Accumulator * totals,
           int                        inclusive,
           global OUTPUT *            output)
{
  local Accumulator scratch[GROUP_SIZE];
  Accumulator       own = Identity();
  for (uint group = get_local_id(0); group < get_group_id(0); group += GROUP_SIZE)
  {
    own = Combine(own, totals[group]);
  }
  Accumulator carry;
  GroupScan(own, scratch, &carry);

  const ulong begin = get_group_id(0) * share;
  const ulong end = min(begin + share, count);
  for (ulong tile = begin; tile < end; tile += GROUP_SIZE * PACK_SIZE)
  {
    const ulong first = tile + get_local_id(0) * PACK_SIZE;
    const ulong last = min(first + PACK_SIZE, end);
    own = Identity();
    for (ulong index = first; index < last; ++index)
    {
      own = Absorb(own, LoadElement(input, 0, index), parameters);
    }
    Accumulator tileTotal;
    Accumulator before = Combine(carry, GroupScan(own, scratch, &tileTotal));
    carry = Combine(carry, tileTotal);
    for (ulong index = first; index < last; ++index)
    {
      const Accumulator after = Absorb(before, LoadElement(input, 0, index), parameters);
      output[index] = inclusive ? after : before;
      before = after;
    }
  }
}
