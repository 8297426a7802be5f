// The keys for two stable sorts of the lists, as one array: by value, which mixes the tiles, and then by tile. Follows
// Ranking.cl and Key.cl.

GROUP_KERNEL void
ListInputs(global const INPUT * restrict input,
           Stencil stencil,
           Ranking ranking,
           global Key * restrict keys,
           global uint * restrict tags)
{
  const uint tile = get_group_id(0);
  const int4 shifts = ranking.shifts;
  const int3 origin = OriginOfOwnTile(stencil, ranking);
  const int3 inputs = stencil.tile.xyz + 2 * ranking.radius.xyz;
  const int3 stride = Unflatten(GROUP_SIZE, inputs);
  int3       at = Unflatten(get_local_id(0), inputs);
#pragma unroll 8
  for (int entry = get_local_id(0); entry < ranking.listLength; entry += GROUP_SIZE)
  {
    keys[tile * ranking.listLength + entry] = ToKey(InputOfTile(input, stencil, ranking, origin, at));
    tags[tile * ranking.listLength + entry] = at.x | at.y << shifts.y | at.z << shifts.z | tile << shifts.w;

    // Carries cost less than Unflatten()'s divisions.
    at += stride;
    at += at.x < inputs.x ? (int3)(0) : (int3)(-inputs.x, 1, 0);
    at += at.y < inputs.y ? (int3)(0) : (int3)(0, -inputs.y, 1);
  }
}

// A work-item takes four entries.
GROUP_KERNEL void
ReadTiles(global const uint4 * restrict tags, int shift, global JOIN(TILE, 4) * restrict tiles, uint quadCount)
{
  const uint quad = get_global_id(0);
  if (quad < quadCount)
  {
    tiles[quad] = JOIN(convert_, JOIN(TILE, 4))(tags[quad] >> shift);
  }
}
