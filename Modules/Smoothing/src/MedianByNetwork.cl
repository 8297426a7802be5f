// Small windows: each work-item finds a BLOCK of medians with a generated selection network.
// Follows Key.cl and Stencil.cl, and precedes the network.

#define ITEMS ((int3)(ITEMS_X, ITEMS_Y, ITEMS_Z))
#define BLOCK ((int3)(BLOCK_X, BLOCK_Y, BLOCK_Z))
#define RADIUS ((int3)(RADIUS_X, RADIUS_Y, RADIUS_Z))
#define CELLS_X (ITEMS_X * BLOCK_X + 2 * RADIUS_X)
#define CELLS_Y (ITEMS_Y * BLOCK_Y + 2 * RADIUS_Y)
#define CELLS_Z (ITEMS_Z * BLOCK_Z + 2 * RADIUS_Z)

// A cell of the tile, and a wire of the network, carries LANES keys: those of pixels LANE_STEP apart.
#define LANE_STEP ((int3)(0, ITEMS_Y * BLOCK_Y, 0))
#if LANES == 2
typedef uint Cell;
typedef uint Wire;
#  define Lower PairwiseMin
#  define Higher PairwiseMax
#else
typedef Key Cell;
#  if INPUT_BYTES == 8
typedef ulong Wire;
#  else
typedef uint Wire;
#  endif
#  define Lower min
#  if DEVICE_IS_CPU
// Intel's CPU compiler (2026.2) crashes on a long network that has both min() and max().
#    define Higher(a, b) ((a) + (b) - min(a, b))
#  else
#    define Higher max
#  endif
#endif

#define CELL(x, y, z) cells[((z) * CELLS_Y + (y)) * CELLS_X + (x)]
#define MEDIAN(x, y, z) medians[z][y][x]

INLINE void
SelectMedians(local const Cell * cells, Wire medians[BLOCK_Z][BLOCK_Y][BLOCK_X]);

// A work-item takes a whole column along z, so that only the slice changes from one load to the next.
INLINE void
LoadTile(global const INPUT * restrict input, Stencil stencil, int3 corner, local Cell * cells)
{
  const long sliceSize = (long)stencil.inputSize.x * stencil.inputSize.y;
  for (uint column = get_local_id(0); column < CELLS_X * CELLS_Y; column += GROUP_SIZE)
  {
    global const INPUT * bottoms[LANES];
    UNROLL for (int lane = 0; lane < LANES; ++lane)
    {
      const int3 offset = (int3)((int)(column % CELLS_X), (int)(column / CELLS_X), 0) + lane * LANE_STEP;
      const int3 nearest = NearestInInput(stencil, corner + offset);
      bottoms[lane] = input + (long)nearest.y * stencil.inputSize.x + nearest.x;
    }
    UNROLL for (int z = 0; z < CELLS_Z; ++z)
    {
      const long slice = NearestInInput(stencil, corner + (int3)(0, 0, z)).z * sliceSize;
      Cell       cell = 0;
      UNROLL for (int lane = 0; lane < LANES; ++lane)
      {
        cell |= (Cell)ToKey(bottoms[lane][slice]) << (16 * lane);
      }
      CELL(column, 0, z) = cell;
    }
  }
}

GROUP_KERNEL void
MedianByNetwork(global const INPUT * restrict input,
                global INPUT * restrict output,
                Stencil   stencil,
                KernelLog kernelLog)
{
  local Cell cells[CELLS_Z * CELLS_Y * CELLS_X];
  const int3 origin = TileOrigin(stencil);
  LoadTile(input, stencil, origin - RADIUS, cells);
  barrier(CLK_LOCAL_MEM_FENCE);

  const int3 offset = Unflatten(get_local_id(0), ITEMS) * BLOCK;
  const int3 first = origin + offset;
  if (!IsInRegion(stencil, first))
  {
    return;
  }
  Wire medians[BLOCK_Z][BLOCK_Y][BLOCK_X];
  ASSERT(all(offset + BLOCK + 2 * RADIUS <= (int3)(CELLS_X, CELLS_Y, CELLS_Z)));
  SelectMedians(&CELL(offset.x, offset.y, offset.z), medians);

  global INPUT * const results = output + OutputIndex(stencil, first, kernelLog);
  UNROLL for (int pixel = 0; pixel < LANES * BLOCK_X * BLOCK_Y * BLOCK_Z; ++pixel)
  {
    const int  lane = pixel / (BLOCK_X * BLOCK_Y * BLOCK_Z);
    const int3 inBlock = Unflatten(pixel % (BLOCK_X * BLOCK_Y * BLOCK_Z), BLOCK);
    const int3 step = inBlock + lane * LANE_STEP;
    if (IsInRegion(stencil, first + step))
    {
      ASSERT(all(first + step + stencil.outputStart.xyz < stencil.outputSize.xyz));
      results[PixelIndex(step, stencil.outputSize.xyz)] =
        FromKey((Key)(MEDIAN(inBlock.x, inBlock.y, inBlock.z) >> (16 * lane)));
    }
  }
}
