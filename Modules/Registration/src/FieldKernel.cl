// What the kernels on displacement fields share. A field has DIMENSION components of type FIELD.
// Follows Stencil.cl, PhysicalSpace.cl, FieldTotals.cl and GroupReduce.cl.

typedef JOIN(FIELD, 3) Displacement;
#define TO_DISPLACEMENT JOIN(convert_, JOIN(FIELD, 3))

// The twin of itkcl::FieldTiles.
typedef struct
{
  Stencil stencil;
  int4    firstIndex;
} FieldTiles;

// The twin of itkcl::Placement.
typedef struct
{
  PhysicalSpace space;
  Raster        raster;
} Placement;

INLINE int3
FirstIndexOfItem(FieldTiles tiles)
{
  const int item = get_local_id(0);
  return tiles.firstIndex.xyz + TileOrigin(tiles.stencil) + (int3)(item % ITEMS_X, item / ITEMS_X, 0);
}

// A work-item's indices follow each other along the last axis, so that the cache still has what their cells share.
#define WALK_STEP (DIMENSION == 3 ? (int3)(0, 0, 1) : (int3)(0, GROUP_SIZE / ITEMS_X, 0))
#define ALONG_WALK(v) (DIMENSION == 3 ? (v).z : (v).y)

// Where along that axis this work-item stops.
INLINE int
EndOfWalk(FieldTiles tiles)
{
  const Stencil stencil = tiles.stencil;
  const bool    hasPixels = IsInRegion(stencil, FirstIndexOfItem(tiles) - tiles.firstIndex.xyz);
  const int3    end = min(TileOrigin(stencil) + stencil.tile.xyz, stencil.size.xyz);
  return ALONG_WALK(tiles.firstIndex) + (hasPixels ? ALONG_WALK(end) : 0);
}

// A loop over the indices of a work-item.
#define FOR_EACH_INDEX(index, tiles) \
  for (int3 index = FirstIndexOfItem(tiles); ALONG_WALK(index) < EndOfWalk(tiles); index += WALK_STEP)

INLINE Displacement
LoadVector(global const FIELD * field, OFFSET offset)
{
  global const FIELD * const vector = field + offset * DIMENSION;
  return (Displacement)(vector[0], vector[1], DIMENSION == 3 ? vector[2] : 0);
}

INLINE void
StoreVector(global FIELD * field, OFFSET offset, Displacement value)
{
  global FIELD * const vector = field + offset * DIMENSION;
  vector[0] = value.x;
  vector[1] = value.y;
  if (DIMENSION == 3)
  {
    vector[2] = value.z;
  }
}

#define SUM_OF_COMPONENTS(v) (DIMENSION == 3 ? (v).x + (v).y + (v).z : (v).x + (v).y)

INLINE double
SquaredNorm(double3 vector)
{
  const double3 squares = vector * vector;
  return SUM_OF_COMPONENTS(squares);
}

INLINE double3
DisplacedPoint(PhysicalSpace space, int3 index, Displacement displacement)
{
  return IndexToPoint(space, index) + convert_double3(displacement);
}

// Every work-item must call it. `scratch` holds GROUP_SIZE values.
INLINE void
StoreGroupTotals(global Accumulator * totals, Accumulator own, local Accumulator * scratch)
{
  own = GroupReduce(own, scratch);
  if (get_local_id(0) == 0)
  {
    totals[get_group_id(0)] = own;
  }
}
