// Scans the count of kept elements. Follows a predicate, Count.cl, TileChain.cl and Tile.cl.

#if WRITES_INDICES
typedef ushort Staged; // An offset in the tile.
typedef ulong  Written;
#else
typedef INPUT Staged;
typedef INPUT Written;
#endif

GROUP_KERNEL void
Compact(global ulong * links,
        uint           round,
        global const INPUT * restrict input,
        global const SECOND * restrict second,
        ulong      count,
        Parameters parameters,
        ulong      capacity,
        global Written * restrict output,
        global ulong * restrict keptCount)
{
  local TileScratch  tileScratch;
  local ChainScratch chainScratch;
  local Staged       staged[TILE_SIZE];

  const Chain chain = { links, round };
  const uint  number = ClaimTile(chain, &chainScratch);
  Tile        tile;
  LoadTile(&tile, number, input, second, count);

  uint kept = 0;
  UNROLL for (int pack = 0; pack < TILE_DEPTH; ++pack)
  {
    uint inPack = 0;
    UNROLL for (int step = 0; step < PACK_SIZE; ++step)
    {
      inPack |= Holds(&tile, pack, step) && Keep(ElementAt(&tile, pack, step), parameters) ? BitOf(pack, step) : 0;
    }
    *NodeOfPack(&tileScratch, pack) = popcount(inPack);
    kept |= inPack;
  }
  kept = Opaque(HasCarries(chain) ? kept : 0);
  const uint total = ScanPacks(&tileScratch);
  OfferTotal(chain, number, total);

  // The gaps close in local memory, so that neighbouring work-items write neighbouring elements.
  UNROLL for (int pack = 0; pack < TILE_DEPTH; ++pack)
  {
    uint position = *NodeOfPack(&tileScratch, pack);
    UNROLL for (int step = 0; step < PACK_SIZE; ++step)
    {
      if (kept & BitOf(pack, step))
      {
        staged[position++] = WRITES_INDICES ? (Staged)(OffsetOfItem() + OffsetOfPack(pack) + step)
                                            : (Staged)ElementAt(&tile, pack, step).value;
      }
    }
  }

  const ulong carry = AwaitCarry(chain, number, total, &chainScratch);
  if (!HasCarries(chain))
  {
    return;
  }
  const uint fitting = min((ulong)total, sub_sat(capacity, carry));
  for (uint i = get_local_id(0); i < fitting; i += GROUP_SIZE)
  {
    output[carry + i] = WRITES_INDICES ? (Written)(tile.begin + staged[i]) : (Written)staged[i];
  }
  if (number == get_num_groups(0) - 1 && get_local_id(0) == 0)
  {
    *keptCount = carry + total;
  }
}
