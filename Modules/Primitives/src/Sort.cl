// One pass of a radix sort. Each group sorts its tile by one digit in local memory, so that the keys of each digit
// leave side by side. If HAS_VALUES, the values take the same way. Follows SortOffsets.cl.
//
// What limits a pass is the partly written cache line at either end of each such run. Keys and values in one array make
// half as many runs, so if MAY_INTERLEAVE, a null array of values means that the array of keys holds pairs.

typedef JOIN(VALUE, 2) Pair;

// Loads a work-item's share of the tile of `size` elements at `begin`, as GroupRank.cl takes them. The last tile is
// filled up with `filling`.
INLINE void
LoadShare(global const INPUT * restrict keysIn,
          global const VALUE * restrict valuesIn,
          ulong begin,
          int   size,
          INPUT filling,
          INPUT keys[KEYS_PER_ITEM],
          VALUE values[KEYS_PER_ITEM])
{
  const int first = Team() * TEAM_SIZE * KEYS_PER_ITEM + Member();
#if MAY_INTERLEAVE
  if (!valuesIn)
  {
    global const Pair * pairs = (global const Pair *)keysIn + begin + first;
    UNROLL for (int i = 0; i < KEYS_PER_ITEM; ++i)
    {
      const Pair pair = i * TEAM_SIZE < size - first ? pairs[i * TEAM_SIZE] : (Pair)JOIN(as_, VALUE)(filling);
      keys[i] = JOIN(as_, INPUT)(pair.x);
      values[i] = pair.y;
    }
    return;
  }
#endif
  UNROLL for (int i = 0; i < KEYS_PER_ITEM; ++i)
  {
    const bool isHeld = i * TEAM_SIZE < size - first;
    keys[i] = isHeld ? (keysIn + begin + first)[i * TEAM_SIZE] : filling;
    values[i] = HAS_VALUES && isHeld ? (valuesIn + begin + first)[i * TEAM_SIZE] : 0;
  }
}

INLINE void
Store(global INPUT * restrict keysOut, global VALUE * restrict valuesOut, INDEX place, INPUT key, VALUE value)
{
#if MAY_INTERLEAVE
  if (!valuesOut)
  {
    ((global Pair *)keysOut)[place] = (Pair)(JOIN(as_, VALUE)(key), value);
    return;
  }
#endif
  keysOut[place] = key;
  if (HAS_VALUES)
  {
    valuesOut[place] = value;
  }
}

GROUP_KERNEL void
SortByDigit(global const INPUT * restrict keysIn,
            global const VALUE * restrict valuesIn,
            ulong                count,
            ulong                flip,
            global const ulong * table,
            global uint *        links,
            uint                 pass,
            uint                 round,
            global INPUT * restrict keysOut,
            global VALUE * restrict valuesOut)
{
  local union
  {
    INPUT keys[TILE_SIZE];
    VALUE values[TILE_SIZE];
  } sorted;
  local Ranking ranking;
  local INDEX   shifts[RADIX]; // From a place in the sorted tile to that in the output.
  local uint    ticket;
  local uint    storedPass;

  const Offsets offsets = { table, links, pass, round };
  const uint    tile = ClaimTile(offsets, &ticket);
  const ulong   begin = (ulong)tile * TILE_SIZE;
  const int     size = min(count - begin, (ulong)TILE_SIZE);
  const int     item = get_local_id(0);

  if (item == 0)
  {
    storedPass = pass;
  }

  // The filling is the key that sorts last, so it stays at the tile's end.
  INPUT keys[KEYS_PER_ITEM];
  VALUE values[KEYS_PER_ITEM];
  LoadShare(keysIn, valuesIn, begin, size, FromKey(~flip), keys, values);

  StartRanking(&ranking);
  UNROLL for (int i = 0; i < KEYS_PER_ITEM; ++i)
  {
    CountDigit(&ranking, DigitOf(keys[i], flip, pass));
  }
  const uint total = TotalOwnDigit(&ranking);
  OfferTotal(offsets, tile, total);
  const uint firstRank = PlaceOwnDigit(&ranking, total);

  // Registers limit the size of a tile, so the ranks are kept in pairs and the digits are found again. NVIDIA's
  // assembler would keep those instead, unless the pass comes from memory that it cannot see through.
  pass = storedPass;
  uint ranks[(KEYS_PER_ITEM + 1) / 2] = { 0 };
  UNROLL for (int i = 0; i < KEYS_PER_ITEM; ++i)
  {
    const uint rank = RankDigit(&ranking, DigitOf(keys[i], flip, pass));
    sorted.keys[rank] = keys[i];
    ranks[i / 2] = HAS_VALUES ? Opaque(ranks[i / 2] | rank << (i % 2 * 16)) : 0;
  }

#if HAS_VALUES
  // The sorted keys return to the registers, and leave local memory to the values.
  barrier(CLK_LOCAL_MEM_FENCE);
  UNROLL for (int i = 0; i < KEYS_PER_ITEM; ++i)
  {
    keys[i] = sorted.keys[i * GROUP_SIZE + item];
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  UNROLL for (int i = 0; i < KEYS_PER_ITEM; ++i)
  {
    sorted.values[(ushort)(ranks[i / 2] >> (i % 2 * 16))] = values[i];
  }
#endif

  shifts[item] = AwaitOffset(offsets, tile, total, &ranking) - firstRank;
  barrier(CLK_LOCAL_MEM_FENCE);
  UNROLL for (int i = 0; i < KEYS_PER_ITEM; ++i)
  {
    const INPUT key = HAS_VALUES ? keys[i] : sorted.keys[i * GROUP_SIZE + item];
    const VALUE value = HAS_VALUES ? sorted.values[i * GROUP_SIZE + item] : 0;
    const INDEX place = shifts[DigitOf(key, flip, pass)] + item + i * GROUP_SIZE;
    if (i * GROUP_SIZE < size - item)
    {
      Store(keysOut, valuesOut, place, key, value);
    }
  }
}
