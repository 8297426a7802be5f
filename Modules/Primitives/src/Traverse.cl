// Shares the elements of an array among all work-items of a launch, the same way in every run. Follows Elements.cl.

// The file that follows defines both.
struct Visitor;
INLINE void
Visit(struct Visitor * visitor, Element element);

INLINE void
Traverse(global const INPUT * restrict input,
         global const SECOND * restrict second,
         ulong            count,
         struct Visitor * visitor)
{
  const ulong tileSize = GROUP_SIZE * PACKS_PER_ITEM * PACK_SIZE;
  const ulong wholeTiles = count / tileSize;
  for (ulong tile = get_group_id(0); tile < wholeTiles; tile += get_num_groups(0))
  {
    // Every load is issued before the first is used, which is what keeps the memory busy.
    const ulong first = tile * GROUP_SIZE * PACKS_PER_ITEM + get_local_id(0);
    Pack        packs[PACKS_PER_ITEM];
    UNROLL for (int i = 0; i < PACKS_PER_ITEM; ++i)
    {
      packs[i] = LoadPack(input, second, first + i * GROUP_SIZE);
    }
    UNROLL for (int i = 0; i < PACKS_PER_ITEM; ++i)
    {
      UNROLL for (int item = 0; item < PACK_SIZE; ++item)
      {
        Visit(visitor, ElementOf(&packs[i], first + i * GROUP_SIZE, item));
      }
    }
  }
  for (ulong index = wholeTiles * tileSize + get_global_id(0); index < count; index += get_global_size(0))
  {
    Visit(visitor, LoadElement(input, second, index));
  }
}
