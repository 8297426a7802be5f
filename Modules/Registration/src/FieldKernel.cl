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

// The first row that this work-item does not compute.
INLINE int
EndRowOfItem(FieldTiles tiles)
{
  const int3 origin = TileOrigin(tiles.stencil);
  const bool hasColumn = origin.x + (int)get_local_id(0) % ITEMS_X < tiles.stencil.size.x;
  return tiles.firstIndex.y + (hasColumn ? min(origin.y + tiles.stencil.tile.y, tiles.stencil.size.y) : 0);
}

// A loop over the indices of a work-item: those in one column of its group's tile, a group's height apart.
#define FOR_EACH_INDEX(index, tiles)      \
  const int endRow = EndRowOfItem(tiles); \
  for (int3 index = FirstIndexOfItem(tiles); index.y < endRow; index.y += GROUP_SIZE / ITEMS_X)

INLINE Displacement
LoadVector(global const FIELD * field, long offset)
{
  global const FIELD * const vector = field + offset * DIMENSION;
  return (Displacement)(vector[0], vector[1], DIMENSION == 3 ? vector[2] : 0);
}

INLINE void
StoreVector(global FIELD * field, long offset, Displacement value)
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
