// One group's part of a scan, held in registers. Follows Elements.cl, an Accumulator, GroupScan.cl and Prefetch.cl.
//
// Each work-item has TILE_DEPTH packs, GROUP_SIZE packs apart, so that its neighbours read the packs in between.
// Tiles, packs and the steps within a pack are numbered in the order of the scan, against memory if IS_BACKWARD.

#define TILE_PACKS (GROUP_SIZE * TILE_DEPTH)
#define TILE_SIZE (TILE_PACKS * PACK_SIZE)

typedef struct
{
  ulong begin;
  int   size;
  Pack  packs[TILE_DEPTH]; // Zero past the end of the input.
} Tile;

// An offset in the tile is the sum of these two. Kept apart, the second is a constant in each instruction, where the
// sums would each take a register.
INLINE int
OffsetOfItem(void)
{
  return (IS_BACKWARD ? GROUP_SIZE - 1 - (int)get_local_id(0) : (int)get_local_id(0)) * PACK_SIZE;
}

INLINE int
OffsetOfPack(int pack)
{
  return (IS_BACKWARD ? TILE_DEPTH - 1 - pack : pack) * GROUP_SIZE * PACK_SIZE;
}

INLINE int
SlotOf(int step)
{
  return IS_BACKWARD ? PACK_SIZE - 1 - step : step;
}

INLINE bool
Holds(const Tile * tile, int pack, int step)
{
  return OffsetOfPack(pack) + SlotOf(step) < tile->size - OffsetOfItem();
}

// A work-item has at most 32 elements, so a uint can say something about each.
INLINE uint
BitOf(int pack, int step)
{
  return 1u << (pack * PACK_SIZE + step);
}

INLINE Element
ElementAt(const Tile * tile, int pack, int step)
{
  return ElementOf(&tile->packs[pack], (tile->begin + OffsetOfItem() + OffsetOfPack(pack)) / PACK_SIZE, SlotOf(step));
}

INLINE void
LoadTile(Tile * tile,
         uint   number,
         global const INPUT * restrict input,
         global const SECOND * restrict second,
         ulong count)
{
  tile->begin = (ulong)(IS_BACKWARD ? get_num_groups(0) - 1 - number : number) * TILE_SIZE;
  tile->size = min(count - tile->begin, (ulong)TILE_SIZE);

  const ulong ahead = tile->begin + (IS_BACKWARD ? -PREFETCH_DISTANCE : PREFETCH_DISTANCE) * TILE_SIZE;
  PrefetchTile(input, INPUT_BYTES, count, ahead, TILE_SIZE);
  PrefetchTile(second, SECOND_BYTES, count, ahead, HAS_SECOND ? TILE_SIZE : 0);

  input += tile->begin + OffsetOfItem();
  second += HAS_SECOND ? tile->begin + OffsetOfItem() : 0;
  if (tile->size == TILE_SIZE)
  {
    UNROLL for (int pack = 0; pack < TILE_DEPTH; ++pack)
    {
      tile->packs[pack] = LoadPack(input, second, OffsetOfPack(pack) / PACK_SIZE);
    }
    return;
  }
  UNROLL for (int pack = 0; pack < TILE_DEPTH; ++pack)
  {
    UNROLL for (int step = 0; step < PACK_SIZE; ++step)
    {
      const int  slot = SlotOf(step);
      const bool isHeld = Holds(tile, pack, step);
      tile->packs[pack].values.items[slot] = isHeld ? input[OffsetOfPack(pack) + slot] : 0;
      tile->packs[pack].seconds.items[slot] = HAS_SECOND && isHeld ? second[OffsetOfPack(pack) + slot] : 0;
    }
  }
}

// A gap after every 32 values keeps both orders of access below free of bank conflicts.
#define SPREAD(index) ((index) + (GROUP_SIZE < 32 ? 0 : (index) / 32))

typedef struct
{
  Accumulator packs[SPREAD(TILE_PACKS)];
  Accumulator group[GROUP_SCAN_SCRATCH];
} TileScratch;

// What stands for one of the work-item's packs in the scan. The elements themselves never pass through local memory.
INLINE local Accumulator *
NodeOfPack(local TileScratch * scratch, int pack)
{
  return &scratch->packs[SPREAD((uint)get_local_id(0))] + SPREAD(pack * GROUP_SIZE);
}

// Each pack's node holds its total before, and that of the tile's earlier packs after. Returns the tile's total.
// Every work-item must call it.
INLINE Accumulator
ScanPacks(local TileScratch * scratch)
{
  barrier(CLK_LOCAL_MEM_FENCE);

  local Accumulator * row = &scratch->packs[SPREAD((uint)get_local_id(0) * TILE_DEPTH)];
  Accumulator         running = row[0];
  UNROLL for (int i = 1; i < TILE_DEPTH; ++i)
  {
    running = Combine(running, row[i]);
  }
  Accumulator total;
  running = GroupScan(running, scratch->group, &total);
  UNROLL for (int i = 0; i < TILE_DEPTH; ++i)
  {
    const Accumulator own = row[i];
    row[i] = running;
    running = Combine(running, own);
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  return total;
}
