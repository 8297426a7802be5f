// Transform, for a formula that looks things up in two tables. Follows Elements.cl and the formula, which defines the
// types `Parameters`, `Directory` and `Entry`, and the function Paint().

GROUP_KERNEL void
PaintImage(global const INPUT * restrict input,
           global OUTPUT * restrict output,
           ulong count,
           global const Directory * restrict directory,
           global const Entry * restrict entries,
           Parameters parameters)
{
  const ulong tileSize = GROUP_SIZE * PACKS_PER_ITEM * PACK_SIZE;
  const ulong tile = get_group_id(0);
  if ((tile + 1) * tileSize > count)
  {
    for (ulong index = tile * tileSize + get_local_id(0); index < count; index += GROUP_SIZE)
    {
      output[index] = Paint(LoadElement(input, 0, index), directory, entries, parameters);
    }
    return;
  }

  UNROLL for (int i = 0; i < PACKS_PER_ITEM; ++i)
  {
    const ulong packIndex = (tile * PACKS_PER_ITEM + i) * GROUP_SIZE + get_local_id(0);
    const Pack  pack = LoadPack(input, 0, packIndex);
    PACK_OF(OUTPUT) results;
    UNROLL for (int item = 0; item < PACK_SIZE; ++item)
    {
      results.items[item] = Paint(ElementOf(&pack, packIndex, item), directory, entries, parameters);
    }
    ((global JOIN(OUTPUT, PACK_SIZE) *)output)[packIndex] = results.vector;
  }
}
