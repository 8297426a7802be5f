// Tells each tile of a radix sort where its keys of each digit go. Follows Key.cl, Tally.cl, Mailbox.cl and
// GroupRank.cl, and if IS_ONESWEEP Traverse.cl.
//
// With all its work-items, a kernel calls ClaimTile(), OfferTotal() and AwaitOffset().

#define TILE_SIZE (GROUP_SIZE * KEYS_PER_ITEM)

typedef struct
{
  global const void * table;
  global uint *       links;
  uint                pass;
  uint                round;
} Offsets;

// `flip` has every bit set in a descending sort, and else none.
INLINE uint
DigitOf(INPUT key, ulong flip, uint pass)
{
  return ((uint)(ToKey(key) >> (pass * DIGIT_BITS)) ^ (uint)flip) % RADIX;
}

#if IS_ONESWEEP

// Adinets and Merrill's Onesweep. `table` has the counts of the digits of all passes, from one reading of the keys.
// After the ticket counter, `links` has a word for each tile and digit: at first the tile's total, and later the offset
// past its last such key. The top bit is the round's parity, which tells a word from that of the launch before.

#  define IS_OFFSET (1u << 30)
#  define NUMBER_MASK (IS_OFFSET - 1)

struct Visitor
{
  ulong        flip;
  local uint * counts;
};

INLINE void
Visit(struct Visitor * visitor, Element element)
{
  UNROLL for (uint pass = 0; pass < PASS_COUNT; ++pass)
  {
    atomic_inc(&visitor->counts[pass * RADIX + DigitOf(element.value, visitor->flip, pass)]);
  }
}

GROUP_KERNEL void
CountDigits(global const INPUT * restrict keys, ulong count, ulong flip, global uint * table)
{
  local uint counts[PASS_COUNT * RADIX];
  StartTally(counts, PASS_COUNT * RADIX);
  struct Visitor visitor = { flip, counts };
  Traverse(keys, 0, count, &visitor);
  FinishTally(counts, PASS_COUNT * RADIX, table);
}

INLINE global uint *
LinkOf(Offsets offsets, uint tile)
{
  return offsets.links + (tile + 1) * RADIX + (uint)get_local_id(0);
}

INLINE uint
ClaimTile(Offsets offsets, local uint * ticket)
{
  return TakeTicket(offsets.links, ticket);
}

INLINE void
OfferTotal(Offsets offsets, uint tile, uint total)
{
  if (tile != 0)
  {
    Post32(LinkOf(offsets, tile), offsets.round << 31 | total);
  }
}

// Adds the totals of earlier tiles until one of them has its offset.
INLINE uint
LookBack(Offsets offsets, uint tile)
{
  uint offset = 0;
  for (uint earlier = tile - 1;;)
  {
    const uint word = Peek32(LinkOf(offsets, earlier));
    if (word >> 31 == offsets.round % 2)
    {
      offset += word & NUMBER_MASK;
      if (word & IS_OFFSET)
      {
        return offset;
      }
      --earlier;
    }
  }
}

INLINE INDEX
AwaitOffset(Offsets offsets, uint tile, uint total, local Ranking * ranking)
{
  uint offset;
  if (tile == 0)
  {
    Accumulator all;
    offset =
      GroupScan(((global const ulong *)offsets.table)[offsets.pass * RADIX + get_local_id(0)], ranking->scan, &all);
  }
  else
  {
    offset = LookBack(offsets, tile);
  }
  Post32(LinkOf(offsets, tile), offsets.round << 31 | IS_OFFSET | (offset + total));
  return offset;
}

#else

// Before each pass, CountDigits reads the keys and the host scans its counts. That makes `table` the offsets.

INLINE size_t
PlaceInTable(uint tile)
{
  return get_local_id(0) * get_num_groups(0) + tile;
}

GROUP_KERNEL void
CountDigits(global const INPUT * restrict keys, ulong count, ulong flip, uint pass, global ushort * restrict table)
{
  local uint counts[RADIX];
  StartTally(counts, RADIX);
  const ulong first = (ulong)get_group_id(0) * TILE_SIZE + get_local_id(0);
  INPUT       values[KEYS_PER_ITEM];
  UNROLL for (int i = 0; i < KEYS_PER_ITEM; ++i)
  {
    values[i] = keys[min(first + i * GROUP_SIZE, count - 1)];
  }
  UNROLL for (int i = 0; i < KEYS_PER_ITEM; ++i)
  {
    if (first + i * GROUP_SIZE < count)
    {
      atomic_inc(&counts[DigitOf(values[i], flip, pass)]);
    }
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  table[PlaceInTable(get_group_id(0))] = counts[get_local_id(0)];
}

INLINE uint
ClaimTile(Offsets offsets, local uint * ticket)
{
  return get_group_id(0);
}

INLINE void
OfferTotal(Offsets offsets, uint tile, uint total)
{}

INLINE INDEX
AwaitOffset(Offsets offsets, uint tile, uint total, local Ranking * ranking)
{
  return ((global const INDEX *)offsets.table)[PlaceInTable(tile)];
}

#endif
