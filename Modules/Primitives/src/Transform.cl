// output[i] = Apply(element i, parameters) for i in [begin, end). Follows Elements.cl and the formula.

GROUP_KERNEL void
Transform(global const INPUT * restrict input,
          global const SECOND * restrict second,
          global OUTPUT * restrict output,
          ulong      begin,
          ulong      end,
          Parameters parameters)
{
  const ulong tilePacks = GROUP_SIZE * PACKS_PER_ITEM;
  const ulong tileSize = tilePacks * PACK_SIZE;
  const ulong tile = begin / tileSize + get_group_id(0);
  if (tile * tileSize < begin || (tile + 1) * tileSize > end)
  {
    const ulong tileEnd = min((tile + 1) * tileSize, end);
    for (ulong index = max(tile * tileSize, begin) + get_local_id(0); index < tileEnd; index += GROUP_SIZE)
    {
      output[index] = Apply(LoadElement(input, second, index), parameters);
    }
    return;
  }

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
      results.items[item] = Apply(ElementOf(&packs[i], first + i * GROUP_SIZE, item), parameters);
    }
    ((global JOIN(OUTPUT, PACK_SIZE) *)output)[first + i * GROUP_SIZE] = results.vector;
  }
}
