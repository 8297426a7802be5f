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

// A work-item has one line of the tile along each axis.
#define LINES (AXES == 3 ? SIDE * SIDE : SIDE)
#define RING ((int3)(1, 1, AXES == 3))
#define TILE ((int3)(SIDE, SIDE, AXES == 3 ? SIDE : 1))
#define ROW (SIDE + 2)
#define PLANE (ROW * ROW)
#define CELLS (AXES == 3 ? PLANE * ROW : PLANE)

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

// Relative to the tile's first pixel.
INLINE int3
PositionOf(int cell)
{
  return Unflatten(cell, (int3)(ROW)) - RING;
}

INLINE int
CellAt(int3 position)
{
  return Flatten(position + RING, (int3)(ROW));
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
    furthest = FURTHER(furthest, cell[(i / 3 - RING.z) * PLANE + i % 3 - 1]);
  }
  return furthest;
}

// Carries values from end to end of a line and back, and returns whether any pixel advanced. The line starts with a
// cell of the ring. With `takesDiagonals`, it runs along y, and its pixels first take from all their neighbours.
// Every work-item must call it.
INLINE bool
Sweep(local PIXEL * values, local const PIXEL * masks, int start, int step, bool takesDiagonals)
{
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
  const int u = (int)get_local_id(0) % SIDE;
  const int v = (int)get_local_id(0) / SIDE;
  for (int round = 1;; ++round)
  {
    // A second sweep along x could only find what the other sweeps changed, so it counts in the first round alone.
    bool advanced = Sweep(values, masks, CellAt((int3)(-1, u, v)), 1, false) && round == 1;
    advanced |= Sweep(values, masks, CellAt((int3)(u, -1, v)), ROW, FULLY_CONNECTED);
#if AXES == 3
    advanced |= Sweep(values, masks, CellAt((int3)(u, v, -1)), PLANE, false);
#endif
    if (advanced)
    {
      *lastRound = round;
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
  local uint  waysOut; // A bit for each of the 27 ways.

  const int     item = get_local_id(0);
  const int3    size = stencil.size.xyz;
  const int3    tileCount = stencil.tileCount.xyz;
  const int3    tile = TileOfGroup(tileCount, colour);
  const int3    origin = tile * TILE;
  global uint * isSettled = (global uint *)(progress + 1);
  if (!IsWithin(tile, tileCount) || isSettled[Flatten(tile, tileCount)])
  {
    return;
  }

  bool passesMask = false;
  bool hasNaN = false;
  ALONG_LINE for (int first = 0; first < CELLS; first += LINES)
  {
    const int  cell = min(first + item, CELLS - 1);
    const int3 position = PositionOf(cell);
    const int3 way = WayTo(position);
    // Without diagonals, the ring's edges are not needed, and belong to tiles that are being written.
    const bool isRead =
      IsWithin(origin + position, size) && (FULLY_CONNECTED || way.x * way.x + way.y * way.y + way.z * way.z <= 1);
    const long  index = PixelIndex(origin + position, size);
    const PIXEL value = isRead ? image[index] : outside;
    const PIXEL limit = isRead ? mask[index] : outside;
    passesMask |= IS_PAST(value, limit);
    hasNaN |= value != value || limit != limit;
    if (first + item < CELLS)
    {
      values[cell] = value;
      masks[cell] = limit;
    }
  }
  if (passesMask || hasNaN)
  {
    atomic_or(passesMask ? &progress->markerPassesMask : &progress->hasNaN, 1);
  }
  if (item == 0)
  {
    lastRound = 0;
    waysOut = 0;
  }
  barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
  if (item == 0)
  {
    isSettled[Flatten(tile, tileCount)] = 1;
    atomic_inc(&progress->settledTiles);
  }

  if (!Settle(values, masks, &lastRound))
  {
    return;
  }

  uint ways = 0;
  for (int cell = item; cell < CELLS; cell += LINES)
  {
    const int3 position = PositionOf(cell);
    if (!IsWithin(position, TILE))
    {
      if (IS_PAST(masks[cell], values[cell]) && IS_PAST(OfferedTo(position, values), values[cell]))
      {
        ways |= 1U << Flatten(WayTo(position) + 1, (int3)(3));
      }
    }
    else if (IsWithin(origin + position, size))
    {
      image[PixelIndex(origin + position, size)] = values[cell];
    }
  }
  if (ways != 0)
  {
    atomic_or(&waysOut, ways);
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  for (int way = item; way < 27; way += LINES)
  {
    if ((waysOut >> way & 1) && atomic_xchg(&isSettled[Flatten(tile + Unflatten(way, (int3)(3)) - 1, tileCount)], 0))
    {
      atomic_dec(&progress->settledTiles);
    }
  }
}
