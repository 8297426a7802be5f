// A segmented scan that writes only where runs meet. Follows SegmentedTile.cl.

GROUP_KERNEL void
ReduceByKey(global ulong * links,
            uint           round,
            global const INPUT * restrict input,
            global const SECOND * restrict keys,
            ulong      count,
            Parameters parameters,
            ulong      capacity,
            global SECOND * restrict runKeys,
            global OUTPUT * restrict runValues,
            global ulong * restrict runCount)
{
  local SegmentedScratch scratch;
  const Chain            chain = { links, round };
  SegmentedTile          scan;
  ScanSegmentedTile(&scan, chain, input, keys, count, 0, parameters, &scratch);
  if (!HasCarries(chain))
  {
    return;
  }

  // The few keys that start a run are read again, which spares the registers of all.
  keys += scan.tile.begin + OffsetOfItem();
  Accumulator running;
  UNROLL for (int pack = 0; pack < TILE_DEPTH; ++pack)
  {
    running = Before(&scan, pack, &scratch);
    UNROLL for (int step = 0; step < PACK_SIZE; ++step)
    {
      if (StartsSegment(&scan, pack, step) && running.starts <= capacity)
      {
        if (running.starts > 0)
        {
          runValues[running.starts - 1] = ValueOf(running);
        }
        if (running.starts < capacity)
        {
          runKeys[running.starts] = keys[OffsetOfPack(pack) + step];
        }
      }
      running = Advance(running, &scan, pack, step);
    }
  }

  // The last work-item of the last tile has seen everything.
  if (scan.tile.begin + scan.tile.size == count && get_local_id(0) == GROUP_SIZE - 1)
  {
    *runCount = running.starts;
    if (running.starts > 0 && running.starts <= capacity)
    {
      runValues[running.starts - 1] = ValueOf(running);
    }
  }
}
