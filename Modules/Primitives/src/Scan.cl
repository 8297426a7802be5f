// Scans along memory. Follows SegmentedTile.cl.

GROUP_KERNEL void
Scan(global ulong * links,
     uint           round,
     global const INPUT * restrict input,
     global const SECOND * restrict second,
     ulong      count,
     ulong      rowLength,
     Parameters parameters,
     int        isInclusive,
     global OUTPUT * restrict output)
{
  local SegmentedScratch scratch;
  const Chain            chain = { links, round };
  SegmentedTile          scan;
  ScanSegmentedTile(&scan, chain, input, second, count, rowLength, parameters, &scratch);
  if (!HasCarries(chain))
  {
    return;
  }

  output += scan.tile.begin + OffsetOfItem();
  UNROLL for (int pack = 0; pack < TILE_DEPTH; ++pack)
  {
    PACK_OF(OUTPUT) results;
    Accumulator running = Before(&scan, pack, &scratch);
    UNROLL for (int step = 0; step < PACK_SIZE; ++step)
    {
      const OUTPUT exclusive = StartsSegment(&scan, pack, step) ? Neutral() : ValueOf(running);
      running = Advance(running, &scan, pack, step);
      results.items[SlotOf(step)] = isInclusive ? ValueOf(running) : exclusive;
    }

    global OUTPUT * destination = output + OffsetOfPack(pack);
    if (scan.tile.size == TILE_SIZE)
    {
      *(global JOIN(OUTPUT, PACK_SIZE) *)destination = results.vector;
      continue;
    }
    UNROLL for (int step = 0; step < PACK_SIZE; ++step)
    {
      if (Holds(&scan.tile, pack, step))
      {
        destination[SlotOf(step)] = results.items[SlotOf(step)];
      }
    }
  }
}
