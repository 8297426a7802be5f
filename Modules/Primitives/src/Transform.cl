// output[i] = the formula of element i, for i in [begin, end). Follows Elements.cl and the formula, then Operands.cl if
// that is a plain function, and Tally.cl if it counts in TALLY_BINS bins.

#ifndef OPERANDS
#  define FORMULA_PARAMETERS Parameters parameters
#  define FORMULA_RESULT Apply(element, parameters)
#endif

GROUP_KERNEL void
Transform(global const INPUT * restrict input,
          global const SECOND * restrict second,
          global OUTPUT * restrict output,
          ulong begin,
          ulong end,
          FORMULA_PARAMETERS)
{
#ifdef TALLY_BINS
  local uint groupCounts[TALLY_BINS];
  StartTally(groupCounts, TALLY_BINS);
#endif

  const ulong tilePacks = GROUP_SIZE * PACKS_PER_ITEM;
  const ulong tileSize = tilePacks * PACK_SIZE;
  const ulong tile = begin / tileSize + get_group_id(0);
  if (tile * tileSize < begin || (tile + 1) * tileSize > end)
  {
    const ulong tileEnd = min((tile + 1) * tileSize, end);
    for (ulong index = max(tile * tileSize, begin) + get_local_id(0); index < tileEnd; index += GROUP_SIZE)
    {
      const Element element = LoadElement(input, second, index);
      output[index] = FORMULA_RESULT;
    }
  }
  else
  {
    const ulong first = tile * tilePacks + get_local_id(0);
    Pack        packs[PACKS_PER_ITEM];
    UNROLL for (int i = 0; i < PACKS_PER_ITEM; ++i)
    {
      packs[i] = LoadPack(input, second, first + i * GROUP_SIZE);
    }
    UNROLL for (int i = 0; i < PACKS_PER_ITEM; ++i)
    {
      PACK_OF(OUTPUT) results;
      UNROLL for (int item = 0; item < PACK_SIZE; ++item)
      {
        const Element element = ElementOf(&packs[i], first + i * GROUP_SIZE, item);
        results.items[item] = FORMULA_RESULT;
      }
      ((global JOIN(OUTPUT, PACK_SIZE) *)output)[first + i * GROUP_SIZE] = results.vector;
    }
  }

#ifdef TALLY_BINS
  FinishTally(groupCounts, TALLY_BINS, counts);
#endif
}
