// What ListInputs.cl and MedianByRanking.cl share: a list of the inputs of each tile in a batch. Follows Offset.cl.

// The twin of Ranking in MedianByRanking.cxx.
typedef struct
{
  int4 radius;
  int4 items;
  int4 shifts; // An input's tag holds its coordinates among the tile's inputs, and then the tile, from these bits on.
  int  listLength; // A multiple of four. What fills it up lies beyond every window along z.
  int  firstTile;  // Of the batch.
} Ranking;

INLINE int3
OriginOfOwnTile(Stencil stencil, Ranking ranking)
{
  return Unflatten(ranking.firstTile + get_group_id(0), stencil.tileCount.xyz) * stencil.tile.xyz;
}

INLINE int3
CoordinatesOf(uint tag, int4 shifts)
{
  return (int3)((int)(tag & ((1u << shifts.y) - 1)),
                (int)((tag & ((1u << shifts.z) - 1)) >> shifts.y),
                (int)((tag & ((1u << shifts.w) - 1)) >> shifts.z));
}

INLINE INPUT
InputOfTile(global const INPUT * restrict input, Stencil stencil, Ranking ranking, int3 origin, int3 coordinates)
{
  const int3 at = origin + stencil.inputStart.xyz - ranking.radius.xyz + coordinates;
  return input[NearestOffset(at.x, at.y, at.z, stencil.inputSize)];
}
