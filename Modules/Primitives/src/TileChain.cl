// Gives each tile of a scan its carry: the combination of all earlier tiles. Follows an Accumulator, Warp.cl,
// GroupScan.cl and Mailbox.cl; TileChain.h launches it. With all its work-items, a kernel calls
//
//   ClaimTile()   for the number of its group's tile,
//   OfferTotal()  with the tile's total,
//   AwaitCarry()  which is also a barrier.
//
// It writes its results only if HasCarries(). It must not end early otherwise: PoCL miscompiles a barrier after that.

typedef struct
{
  global void * links;
  uint          round;
} Chain;

typedef struct
{
  Accumulator parts[2];
  uint        ticket;
} ChainScratch;

INLINE bool
HasCarries(Chain chain)
{
  return HAS_WARPS || chain.round != 0;
}

#if HAS_WARPS

// One launch, in which each tile waits for the totals of others. The usual look-back takes whichever totals are ready,
// so floats round differently in each run. Here they form a fixed tree: 32 tiles make a block, and 32 blocks a row.
// A carry is that of the row, then the row's earlier blocks, then the block's earlier tiles.
//
// After the ticket counter, `links` has a node for each tile's total and then one for each block. A block's node holds
// the total of the block before, or at the start of a row the carry. Each word of a node is stamped with the round.

#  define FIRST_NODE WARP_SIZE

INLINE global ulong *
TileNode(Chain chain, uint tile)
{
  return (global ulong *)chain.links + ((size_t)FIRST_NODE + tile) * ACCUMULATOR_WORDS;
}

INLINE global ulong *
BlockNode(Chain chain, uint block)
{
  return TileNode(chain, ((uint)get_num_groups(0) | (WARP_SIZE - 1)) + 1 + block);
}

INLINE void
PostNode(Chain chain, global ulong * node, Accumulator value)
{
  const Words posted = WordsOf(value);
  UNROLL for (int i = 0; i < ACCUMULATOR_WORDS; ++i)
  {
    Post64(node + i, upsample(chain.round, posted.words[i]));
  }
}

INLINE Accumulator
AwaitNode(Chain chain, global const ulong * node)
{
  for (;; Pause())
  {
    Words seen;
    bool  isFresh = true;
    UNROLL for (int i = 0; i < ACCUMULATOR_WORDS; ++i)
    {
      const ulong word = Peek64(node + i);
      seen.words[i] = (uint)word;
      isFresh &= (uint)(word >> 32) == chain.round;
    }
    if (isFresh)
    {
      return seen.value;
    }
  }
}

INLINE uint
ClaimTile(Chain chain, local ChainScratch * scratch)
{
  return TakeTicket(chain.links, &scratch->ticket);
}

INLINE void
OfferTotal(Chain chain, uint tile, Accumulator total)
{
  if (get_local_id(0) == 0)
  {
    PostNode(chain, TileNode(chain, tile), total);
  }
}

INLINE Accumulator
AwaitCarry(Chain chain, uint tile, Accumulator total, local ChainScratch * scratch)
{
  const uint warp = (uint)get_local_id(0) / WARP_SIZE;
  const uint block = tile / WARP_SIZE;
  const bool endsBlock = (tile + 1) % WARP_SIZE == 0;
  const bool endsRow = (tile + 1) % (WARP_SIZE * WARP_SIZE) == 0;
  if (warp < 2)
  {
    // The first warp gathers the tiles, and the second the blocks.
    const uint  node = (warp == 0 ? tile : block) / WARP_SIZE * WARP_SIZE + Lane();
    Accumulator part = Identity();
    if (warp == 0 ? node < tile : 0 < node && node <= block)
    {
      part = AwaitNode(chain, warp == 0 ? TileNode(chain, node) : BlockNode(chain, node));
    }
    part = WarpScan(part);
    if (Lane() == WARP_SIZE - 1)
    {
      scratch->parts[warp] = part;
      if (warp == 0 && endsBlock && !endsRow)
      {
        PostNode(chain, BlockNode(chain, block + 1), Combine(part, total));
      }
    }
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  const Accumulator carry = Combine(scratch->parts[1], scratch->parts[0]);
  if (endsRow && get_local_id(0) == 0)
  {
    PostNode(chain, BlockNode(chain, block + 1), Combine(carry, total));
  }
  return carry;
}

#else

// Two launches. Round 0 leaves each tile's total in `links`, TotalsToCarries scans them, and round 1 does the rest.

INLINE uint
ClaimTile(Chain chain, local ChainScratch * scratch)
{
  return get_group_id(0);
}

INLINE void
OfferTotal(Chain chain, uint tile, Accumulator total)
{
  if (chain.round == 0 && get_local_id(0) == 0)
  {
    ((global Accumulator *)chain.links)[tile] = total;
  }
}

INLINE Accumulator
AwaitCarry(Chain chain, uint tile, Accumulator total, local ChainScratch * scratch)
{
  barrier(CLK_LOCAL_MEM_FENCE);
  return tile == 0 || !HasCarries(chain) ? Identity() : ((global const Accumulator *)chain.links)[tile];
}

// For one group.
GROUP_KERNEL void
TotalsToCarries(global Accumulator * links, uint count)
{
  local Accumulator scratch[GROUP_SCAN_SCRATCH];
  const uint        share = (count + GROUP_SIZE - 1) / GROUP_SIZE;
  const uint        begin = get_local_id(0) * share;
  const uint        end = min(begin + share, count);
  Accumulator       own = Identity();
  for (uint tile = begin; tile < end; ++tile)
  {
    own = Combine(own, links[tile]);
  }
  Accumulator all;
  Accumulator carry = GroupScan(own, scratch, &all);
  for (uint tile = begin; tile < end; ++tile)
  {
    const Accumulator total = links[tile];
    links[tile] = carry;
    carry = Combine(carry, total);
  }
}

#endif
