// Greyscale reconstruction, tile by tile. Follows Stencil.cl.
//
// A group takes a tile of SIDE pixels along each of AXES axes, with the ring of pixels around it, and spreads values
// until nothing in the tile changes. It then unsettles the neighbouring tiles into which a value could spread further.
// Tiles are coloured so that no two of one colour touch, and a launch takes the unsettled tiles of one colour.

// Values advance from the marker towards the mask: upwards in a dilation, and downwards in an erosion.
#if DILATES
#  define IS_PAST(a, b) ((a) > (b))
#  define FURTHER PIXEL_MAX
#  define NEARER PIXEL_MIN
#else
#  define IS_PAST(a, b) ((a) < (b))
#  define FURTHER PIXEL_MIN
#  define NEARER PIXEL_MAX
#endif

// A work-item has one line of the tile along each axis. In local memory, a step along z is PLANE cells.
#define ROW (SIDE + 2)
#define CELLS (AXES == 3 ? PLANE * ROW : PLANE)
#define TILE ((int3)(SIDE, SIDE, AXES == 3 ? SIDE : 1))
#define LAST_AXIS (AXES - 1)
#define LINES_OF(side) (AXES == 3 ? (side) * (side) : (side))
#define LINES LINES_OF(SIDE)

// A GPU keeps a line in registers only if its loops are unrolled. A CPU gains nothing for the time that takes.
#if DEVICE_IS_CPU
#  define ALONG_LINE
#else
#  define ALONG_LINE UNROLL
#endif

// The twin of Progress in Reconstruction.cxx. A flag for each tile follows it, and is set while that tile is settled.
typedef struct
{
  uint settledTiles;
  uint markerPassesMask;
  uint hasNaN;
} Progress;

// Positions are relative to the tile's first pixel, so the ring is at -1 and at SIDE.
INLINE int
CellAt(int3 position)
{
  return (AXES == 3 ? position.z + 1 : 0) * PLANE + (position.y + 1) * ROW + position.x + 1;
}

// The position `along` a line that runs along `axis`. Lines are numbered across the tile and `margin` pixels of ring.
INLINE int3
OnLine(int axis, uint line, int margin, int along)
{
  const uint width = SIDE + 2 * margin;
  const int  u = (int)(line % width) - margin;
  const int  v = AXES == 3 ? (int)(line / width) - margin : 0;
  return axis == 0 ? (int3)(along, u, v) : (axis == 1 ? (int3)(u, along, v) : (int3)(u, v, along));
}

INLINE int
CellStep(int axis)
{
  return axis == 0 ? 1 : (axis == 1 ? ROW : PLANE);
}

INLINE bool
IsWithin(int3 position, int3 size)
{
  return (uint)position.x < (uint)size.x && (uint)position.y < (uint)size.y && (uint)position.z < (uint)size.z;
}

// The way to the tile that holds a position: -1, 0 or 1 along each axis.
INLINE int3
WayTo(int3 position)
{
  return position - clamp(position, (int3)(0), TILE - 1);
}

// Tiles that touch by a face alone take two colours. Tiles that also touch by a corner take two along each axis.
INLINE int3
TileOfGroup(int3 tileCount, int colour)
{
#if FULLY_CONNECTED
  return 2 * Unflatten(get_group_id(0), (tileCount + 1) / 2) + ((int3)(colour, colour >> 1, colour >> 2) & 1);
#else
  const int3 pair = Unflatten(get_group_id(0), (int3)((tileCount.x + 1) / 2, tileCount.yz));
  return (int3)(2 * pair.x + ((pair.y + pair.z + colour) & 1), pair.yz);
#endif
}

// The furthest value of a cell and the cells around it in x and z.
INLINE PIXEL
FurthestAcrossY(local const PIXEL * cell)
{
  PIXEL furthest = *cell;
  UNROLL for (int i = 0; i < (AXES == 3 ? 9 : 3); ++i)
  {
    furthest = FURTHER(furthest, cell[(AXES == 3 ? i / 3 - 1 : 0) * PLANE + i % 3 - 1]);
  }
  return furthest;
}

// Carries values from end to end of each line and back, and returns whether this work-item's advanced. Diagonal
// neighbours have their say in the sweep along y. Every work-item must call it.
INLINE bool
Sweep(local PIXEL * values, local const PIXEL * masks, int axis)
{
  const bool          takesDiagonals = FULLY_CONNECTED && axis == 1;
  const int           start = CellAt(OnLine(axis, get_local_id(0), 0, -1));
  const int           step = CellStep(axis);
  local PIXEL *       line = values + start;
  local const PIXEL * limits = masks + start;
  PIXEL               reached[SIDE + 2];
  ALONG_LINE for (int i = 0; i < SIDE + 2; ++i)
  {
    reached[i] = takesDiagonals ? FurthestAcrossY(line + i * step) : line[i * step];
  }
  if (takesDiagonals)
  {
    barrier(CLK_LOCAL_MEM_FENCE);
  }

  PIXEL carried = reached[0];
  PIXEL previous = reached[0];
  ALONG_LINE for (int i = 1; i <= SIDE; ++i)
  {
    const PIXEL offered = takesDiagonals ? FURTHER(FURTHER(previous, reached[i]), reached[i + 1]) : reached[i];
    previous = reached[i];
    reached[i] = carried = NEARER(FURTHER(carried, offered), limits[i * step]);
  }

  bool advanced = false;
  carried = reached[SIDE + 1];
  ALONG_LINE for (int i = SIDE; i >= 1; --i)
  {
    carried = NEARER(FURTHER(carried, reached[i]), limits[i * step]);
    if (IS_PAST(carried, line[i * step]))
    {
      line[i * step] = carried;
      advanced = true;
    }
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  return advanced;
}

// Sweeps until the tile is stable, and returns whether it changed. `lastRound` is 0, and scratch for the group.
INLINE bool
Settle(local PIXEL * values, local const PIXEL * masks, local int * lastRound)
{
  for (int round = 1;; ++round)
  {
    // A second sweep along x could only find what the other sweeps changed, so it counts in the first round alone.
    bool advanced = Sweep(values, masks, 0) && round == 1;
    advanced |= Sweep(values, masks, 1);
#if AXES == 3
    advanced |= Sweep(values, masks, 2);
#endif
    if (advanced)
    {
      atomic_max(lastRound, round);
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    if (*lastRound != round)
    {
      return round > 1;
    }
  }
}

// The furthest value among the tile's pixels that touch a position of the ring.
INLINE PIXEL
OfferedTo(int3 position, local const PIXEL * values)
{
  PIXEL offered = values[CellAt(position - WayTo(position))];
#if FULLY_CONNECTED
  const int3 first = max(position - 1, (int3)(0));
  const int3 last = min(position + 1, TILE - 1);
  for (int z = first.z; z <= last.z; ++z)
  {
    for (int y = first.y; y <= last.y; ++y)
    {
      for (int x = first.x; x <= last.x; ++x)
      {
        offered = FURTHER(offered, values[CellAt((int3)(x, y, z))]);
      }
    }
  }
#endif
  return offered;
}

// The ways in which a value could spread from the tile, as a bit for each of the 27. Each work-item finds some.
INLINE uint
FindWaysOut(local const PIXEL * values, local const PIXEL * masks)
{
  uint ways = 0;
  for (uint line = get_local_id(0); line < LINES_OF(SIDE + 2 * FULLY_CONNECTED); line += LINES)
  {
    UNROLL for (int face = 0; face < 2 * AXES; ++face)
    {
      const int3 position = OnLine(face / 2, line, FULLY_CONNECTED, face % 2 == 0 ? -1 : SIDE);
      const int  cell = CellAt(position);
      if (IS_PAST(masks[cell], values[cell]) && IS_PAST(OfferedTo(position, values), values[cell]))
      {
        ways |= 1U << Flatten(WayTo(position) + 1, (int3)(3));
      }
    }
  }
  return ways;
}

// Where a tile lies in the image.
typedef struct
{
  int3 origin;
  int3 size;
  long layerStep; // In pixels, along the last axis.
  int  layersBefore;
  int  layersLeft; // From the origin on.
} Place;

INLINE Place
PlaceOf(int3 tile, int3 size)
{
  const int3  origin = tile * TILE;
  const Place place = { origin,
                        size,
                        AXES == 3 ? (long)size.x * size.y : size.x,
                        AXES == 3 ? origin.z : origin.y,
                        AXES == 3 ? size.z - origin.z : size.y - origin.y };
  return place;
}

// Fills the tile and its ring, with `outside` beyond the image, and reports pixels that cannot be reconstructed.
INLINE void
LoadTile(global const PIXEL * image,
         global const PIXEL * mask,
         PIXEL                outside,
         Place                place,
         local PIXEL *        values,
         local PIXEL *        masks,
         global Progress *    progress)
{
  for (uint line = get_local_id(0); line < LINES_OF(ROW); line += LINES)
  {
    // Without diagonals the ring's edges are not needed, and belong to tiles that this launch writes.
    const int3 position = OnLine(LAST_AXIS, line, 1, 0);
    const int3 way = WayTo(position);
    const int  reach = FULLY_CONNECTED ? 1 : 1 - way.x * way.x - way.y * way.y;
    const bool isRead = reach >= 0 && IsWithin(place.origin + position, place.size);
    const int  first = -min(reach, place.layersBefore);
    const int  end = isRead ? min(SIDE + reach, place.layersLeft) : first;

    const long index = PixelIndex(place.origin + position, place.size);
    bool       passesMask = false;
    bool       hasNaN = false;
    ALONG_LINE for (int layer = -1; layer <= SIDE; ++layer)
    {
      const PIXEL value = first <= layer && layer < end ? image[index + layer * place.layerStep] : outside;
      const PIXEL limit = first <= layer && layer < end ? mask[index + layer * place.layerStep] : outside;
      values[CellAt(position) + layer * CellStep(LAST_AXIS)] = value;
      masks[CellAt(position) + layer * CellStep(LAST_AXIS)] = limit;
      passesMask |= IS_PAST(value, limit);
      hasNaN |= value != value || limit != limit;
    }
    if (passesMask || hasNaN)
    {
      atomic_or(passesMask ? &progress->markerPassesMask : &progress->hasNaN, 1);
    }
  }
}

INLINE void
StoreTile(local const PIXEL * values, Place place, global PIXEL * image)
{
  const int3 position = OnLine(LAST_AXIS, get_local_id(0), 0, 0);
  const int  end = IsWithin(place.origin + position, place.size) ? place.layersLeft : 0;
  const long index = PixelIndex(place.origin + position, place.size);
  ALONG_LINE for (int layer = 0; layer < SIDE; ++layer)
  {
    if (layer < end)
    {
      image[index + layer * place.layerStep] = values[CellAt(position) + layer * CellStep(LAST_AXIS)];
    }
  }
}

// Beyond the image, the marker and the mask are both `outside`.
kernel __attribute__((reqd_work_group_size(LINES, 1, 1))) void
SettleTiles(global PIXEL * restrict image,
            global const PIXEL * restrict mask,
            PIXEL             outside,
            Stencil           stencil,
            int               colour,
            global Progress * progress)
{
  local PIXEL values[CELLS];
  local PIXEL masks[CELLS];
  local int   lastRound;
  local uint  waysOut;

  const int     item = get_local_id(0);
  const int3    tileCount = stencil.tileCount.xyz;
  const int3    tile = TileOfGroup(tileCount, colour);
  global uint * isSettled = (global uint *)(progress + 1);
  if (!IsWithin(tile, tileCount) || isSettled[Flatten(tile, tileCount)])
  {
    return;
  }

  const Place place = PlaceOf(tile, stencil.size.xyz);
  LoadTile(image, mask, outside, place, values, masks, progress);
  if (item == 0)
  {
    lastRound = 0;
    waysOut = 0;
  }
  barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);

  if (Settle(values, masks, &lastRound))
  {
    StoreTile(values, place, image);
    const uint ways = FindWaysOut(values, masks);
    if (ways != 0)
    {
      atomic_or(&waysOut, ways);
    }
  }
  barrier(CLK_LOCAL_MEM_FENCE);

  if (item == 0)
  {
    isSettled[Flatten(tile, tileCount)] = 1;
    atomic_inc(&progress->settledTiles);
  }
  for (int way = item; way < 27; way += LINES)
  {
    if ((waysOut >> way & 1) && atomic_xchg(&isSettled[Flatten(tile + Unflatten(way, (int3)(3)) - 1, tileCount)], 0))
    {
      atomic_dec(&progress->settledTiles);
    }
  }
}
