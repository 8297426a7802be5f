// The scan of a tile, up to the point where Scan and ReduceByKey differ in what they write.
// Follows Segments.cl, TileChain.cl and Tile.cl.

typedef struct
{
  Tile        tile;
  OUTPUT      operands[TILE_DEPTH][PACK_SIZE]; // Neutral past the end of the input.
  uint        starts;                          // A bit for each element that starts a segment.
  Accumulator carry;
} SegmentedTile;

typedef struct
{
  TileScratch  tile;
  ChainScratch chain;
} SegmentedScratch;

#define BITS_OF(key) JOIN(as_, SECOND_UNSIGNED)(key)

INLINE uint
FindStarts(const Tile * tile, int pack, global const SECOND * restrict keys, ulong count, ulong rowLength)
{
  const ulong first = ElementAt(tile, pack, 0).index;
  uint        starts = 0;
#if BY_KEY
  const ulong     neighbour = IS_BACKWARD ? first + 1 : first - 1;
  SECOND_UNSIGNED previous = neighbour < count ? BITS_OF(keys[neighbour]) : ~BITS_OF(ElementAt(tile, pack, 0).second);
  UNROLL for (int step = 0; step < PACK_SIZE; ++step)
  {
    const SECOND_UNSIGNED key = BITS_OF(ElementAt(tile, pack, step).second);
    starts |= key != previous && Holds(tile, pack, step) ? BitOf(pack, step) : 0;
    previous = key;
  }
#elif BY_ROW
  const INDEX column = (INDEX)first % (INDEX)rowLength;
  INDEX       intoRow = IS_BACKWARD ? rowLength - 1 - column : column;
  UNROLL for (int step = 0; step < PACK_SIZE; ++step)
  {
    starts |= intoRow == 0 ? BitOf(pack, step) : 0;
    intoRow = intoRow + 1 == (INDEX)rowLength ? 0 : intoRow + 1;
  }
#endif
  return starts;
}

INLINE bool
StartsSegment(const SegmentedTile * scan, int pack, int step)
{
  return IS_SEGMENTED && (scan->starts & BitOf(pack, step));
}

// `running` with one more element.
INLINE Accumulator
Advance(Accumulator running, const SegmentedTile * scan, int pack, int step)
{
  return Combine(running, Lift(scan->operands[pack][step], StartsSegment(scan, pack, step)));
}

// All that precedes a pack.
INLINE Accumulator
Before(const SegmentedTile * scan, int pack, local SegmentedScratch * scratch)
{
  return Combine(scan->carry, *NodeOfPack(&scratch->tile, pack));
}

// Fills `scan`. Every work-item must call it.
INLINE void
ScanSegmentedTile(SegmentedTile * scan,
                  Chain           chain,
                  global const INPUT * restrict input,
                  global const SECOND * restrict second,
                  ulong                    count,
                  ulong                    rowLength,
                  Parameters               parameters,
                  local SegmentedScratch * scratch)
{
  const uint number = ClaimTile(chain, &scratch->chain);
  LoadTile(&scan->tile, number, input, second, count);
  scan->starts = 0;
  UNROLL for (int pack = 0; pack < TILE_DEPTH; ++pack)
  {
    scan->starts |= FindStarts(&scan->tile, pack, second, count, rowLength);
    Accumulator running = Identity();
    UNROLL for (int step = 0; step < PACK_SIZE; ++step)
    {
      scan->operands[pack][step] =
        Holds(&scan->tile, pack, step) ? Apply(ElementAt(&scan->tile, pack, step), parameters) : Neutral();
      running = Advance(running, scan, pack, step);
    }
    *NodeOfPack(&scratch->tile, pack) = running;
  }
  scan->starts = Opaque(scan->starts);

  const Accumulator total = ScanPacks(&scratch->tile);
  OfferTotal(chain, number, total);
  scan->carry = AwaitCarry(chain, number, total, &scratch->chain);
}
