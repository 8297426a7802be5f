// Nearest or linear interpolation of a scalar volume, through a linear mapping that keeps z apart from x and y, as a
// change of spacing or a rotation about z does. A group maps each row, column and slice of its tile once, and a
// work-item finds its place in the slice once, which leaves little to do for a pixel but read it. Follows Mapping.cl
// and Sampler.cl.
//
//   IS_NEAREST   which of the two
//   LANES        the width of a tile
//   STRETCH      so many neighbouring work-items stay in one row of the output; it divides LANES
//   MOST_SLICES  of a tile: a multiple of BATCH, and at most GROUP_SIZE
//   BATCH        the slices whose reads are in flight together

#define STRETCH_COUNT (GROUP_SIZE / STRETCH)

DEFINE_LINEAR(Linear, SAMPLE, 1)

// The x and y of a row's Line, and which row of the region it is.
typedef struct
{
  double2 start;
  double2 span;
  int     y;
} Row;

// Where a slice of the output lies between those of the input.
typedef struct __attribute__((aligned(16)))
{
  double fraction; // Zero without a step, and negative beyond the input.
  OFFSET offset;
  OFFSET outputOffset; // From the tile's first slice.
} Level;

// For an index beyond the input, the first pixel that is held.
INLINE Cell
FindCell(Raster raster, Coordinates index)
{
  const Coordinates inside = IsInside(raster, index) ? index : ToContinuous(INT3(raster.firstHeld));
#if IS_NEAREST
  const Cell cell = { NearestOffset(raster, inside), false, false, false, (double3)(0) };
  return cell;
#else
  return CellAround(raster, inside);
#endif
}

GROUP_KERNEL void
ResampleUpright(global const SAMPLE * restrict input,
                Raster        raster,
                PhysicalSpace inputSpace,
                global OUTPUT * restrict output,
                Stencil           stencil,
                OUTPUT            fill,
                float             rowSlope,
                Stage             stage,
                constant Affine * affines,
                KernelLog         kernelLog)
{
  local Row    rows[STRETCH_COUNT];
  local double shares[LANES];
  local Level  levels[MOST_SLICES];

  const int         item = get_local_id(0);
  const int3        origin = TileOrigin(stencil);
  const int         depth = min(stencil.tile.z, stencil.size.z - origin.z);
  const Coordinates corner = ToContinuous(INT3(raster.firstHeld));
  if (item < max(max(STRETCH_COUNT, LANES), MOST_SLICES))
  {
    // The stretches of a warp are sheared to follow a row of the input, and so touch fewer cache lines.
    const int shear = convert_int_rte(rowSlope * (item * STRETCH % LANES)) % stencil.size.y + stencil.size.y;
    const int y = (origin.y + item * STRETCH / LANES + shear) % stencil.size.y;

    // One line serves the stretch and the slice that have this work-item's number. Past the end, the last slice
    // repeats.
    const int         slice = min(item, depth - 1);
    const Line        line = TraceRow(stage, affines, inputSpace, y, origin.z + slice);
    const double      share = ShareOfRow(stage, origin.x + item % LANES);
    const Coordinates alongZ = (Coordinates)(corner.xy, IndexAlong(line, share).z);
    const Cell        cell = FindCell(raster, alongZ);
    const Row         row = { line.start.xy, line.span.xy, y };
    const Level       level = { IsInside(raster, alongZ) ? (cell.stepsZ ? cell.fraction.z : 0) : -1,
                                cell.offset,
                                PixelIndex((int3)(0, 0, slice), stencil.outputSize.xyz) };
    if (item < STRETCH_COUNT)
    {
      rows[item] = row;
    }
    if (item < LANES)
    {
      shares[item] = share;
    }
    if (item < MOST_SLICES)
    {
      levels[item] = level;
    }
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  if (!IsInRegion(stencil, origin + (int3)(item % LANES, item / LANES, 0)))
  {
    return;
  }

  const Row         row = rows[item / STRETCH];
  const Line        line = { (double3)(row.start, 0.0), (double3)(row.span, 0.0) };
  const Coordinates inSlice = (Coordinates)(IndexAlong(line, shares[item % LANES]).xy, corner.z);
  const bool        isInside = IsInside(raster, inSlice);
  const Cell        cell = FindCell(raster, inSlice);
  const OFFSET      outputOffset = OutputIndex(stencil, (int3)(origin.x + item % LANES, row.y, origin.z), kernelLog);
  _Pragma("unroll 1") for (int first = 0; first < depth; first += BATCH)
  {
    Level  own[BATCH];
    double values[BATCH];
    bool   stepsZ = false;
    UNROLL for (int i = 0; i < BATCH; ++i)
    {
      own[i] = levels[first + i];
      values[i] = LinearInSlice(input, cell.offset + own[i].offset, raster, cell);
      stepsZ |= own[i].fraction > 0;
    }
    if (!IS_NEAREST && stepsZ)
    {
      UNROLL for (int i = 0; i < BATCH; ++i)
      {
        const bool   steps = own[i].fraction > 0;
        const OFFSET above = cell.offset + own[i].offset + (steps ? SliceStride(raster) : 0);
        values[i] = Blend(values[i], LinearInSlice(input, above, raster, cell), own[i].fraction, steps);
      }
    }
    UNROLL for (int i = 0; i < BATCH; ++i)
    {
      const OUTPUT result = ToOutput(values[i]);
      output[outputOffset + own[i].outputOffset] = isInside & (own[i].fraction >= 0) ? result : fill;
    }
  }
}
