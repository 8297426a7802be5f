// Finds where each key of a tile goes in a stable sort by one digit. Follows Count.cl, Warp.cl and GroupScan.cl.
//
// There are as many digits as work-items, and each work-item looks after one. The tile is split among teams, and each
// team takes its keys in order, one for each member at a time.

#define RADIX GROUP_SIZE
#define TEAM_SIZE (GROUP_SIZE < 32 ? GROUP_SIZE : 32)
#define TEAM_COUNT (GROUP_SIZE / TEAM_SIZE)

typedef struct
{
  uint cursors[TEAM_COUNT][RADIX]; // First how many keys with each digit a team has, then where its next one goes.
#if !HAS_WARPS
  uint peers[TEAM_COUNT][RADIX];
#endif
  Accumulator scan[GROUP_SCAN_SCRATCH];
} Ranking;

INLINE uint
Team(void)
{
  return (uint)get_local_id(0) / TEAM_SIZE;
}

INLINE uint
Member(void)
{
  return (uint)get_local_id(0) % TEAM_SIZE;
}

INLINE void
TeamBarrier(void)
{
#if HAS_WARPS
  WarpBarrier();
#else
  barrier(CLK_LOCAL_MEM_FENCE);
#endif
}

// Every work-item must call these five, in this order; CountDigit() and RankDigit() once for each of its keys.

INLINE void
StartRanking(local Ranking * ranking)
{
  UNROLL for (uint i = 0; i < RADIX / TEAM_SIZE; ++i)
  {
    ranking->cursors[Team()][i * TEAM_SIZE + Member()] = 0;
#if !HAS_WARPS
    ranking->peers[Team()][i * TEAM_SIZE + Member()] = 0;
#endif
  }
  TeamBarrier();
}

INLINE void
CountDigit(local Ranking * ranking, uint digit)
{
  atomic_inc(&ranking->cursors[Team()][digit]);
}

// Returns how many of the tile's keys have the work-item's digit.
INLINE uint
TotalOwnDigit(local const Ranking * ranking)
{
  barrier(CLK_LOCAL_MEM_FENCE);
  uint total = 0;
  UNROLL for (uint team = 0; team < TEAM_COUNT; ++team)
  {
    total += ranking->cursors[team][get_local_id(0)];
  }
  return total;
}

// Returns the rank of the first of those keys.
INLINE uint
PlaceOwnDigit(local Ranking * ranking, uint total)
{
  Accumulator all;
  const uint  first = GroupScan(total, ranking->scan, &all);
  uint        cursor = first;
  UNROLL for (uint team = 0; team < TEAM_COUNT; ++team)
  {
    const uint count = ranking->cursors[team][get_local_id(0)];
    ranking->cursors[team][get_local_id(0)] = cursor;
    cursor += count;
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  return first;
}

// Returns the rank of the work-item's next key.
INLINE uint
RankDigit(local Ranking * ranking, uint digit)
{
#if HAS_WARPS
  const uint peers = WarpMatch(digit, DIGIT_BITS);
#else
  atomic_or(&ranking->peers[Team()][digit], 1u << Member());
  TeamBarrier();
  const uint peers = ranking->peers[Team()][digit];
#endif
  const uint rank = ranking->cursors[Team()][digit] + popcount(peers & ((1u << Member()) - 1));
  TeamBarrier();
  if (peers >> Member() == 1)
  {
    ranking->cursors[Team()][digit] = rank + 1;
#if !HAS_WARPS
    ranking->peers[Team()][digit] = 0;
#endif
  }
  TeamBarrier();
  return rank;
}
