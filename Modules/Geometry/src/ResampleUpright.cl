// Nearest or linear interpolation of a scalar volume, through a linear mapping that keeps z apart from x and y, as a
// change of spacing or a rotation about z does. A work-item finds its place in the slice once, and a group finds each
// slice once, which leaves little to do for a pixel but read it. Follows Mapping.cl and Sampler.cl.
//
//   IS_NEAREST   which of the two
//   MOST_SLICES  of a tile: a multiple of BATCH, and at most GROUP_SIZE
//   BATCH        the slices whose reads are in flight together

DEFINE_LINEAR(Linear, SAMPLE, 1)

// Where a slice of the output lies between those of the input.
typedef struct
{
  double fraction; // Zero without a step, and negative beyond the input.
  OFFSET offset;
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
  local Level levels[MOST_SLICES];

  // A warp follows a row of the input, and so touches fewer cache lines, in steps that keep its stores to whole
  // sectors.
  const int  item = get_local_id(0);
  const int3 inTile = TileOrigin(stencil) + (int3)(item % LANES, item / LANES, 0);
  const int  shear = convert_int_rte(rowSlope * (item % LANES / 8 * 8)) % stencil.size.y + stencil.size.y;
  const int3 position = (int3)(inTile.x, (inTile.y + shear) % stencil.size.y, inTile.z);

  // One index gives a work-item's own x and y, and the z of the slice with its number.
  const int         depth = min(stencil.tile.z, stencil.size.z - position.z);
  const Line        row = TraceRow(stage, affines, inputSpace, position.y, position.z + min(item, depth - 1));
  const Coordinates index = IndexAlong(row, ShareOfRow(stage, position.x));
  const Coordinates corner = ToContinuous(INT3(raster.firstHeld));
  if (item < MOST_SLICES)
  {
    const Coordinates alongZ = (Coordinates)(corner.xy, index.z);
    const Cell        cell = FindCell(raster, alongZ);
    const Level       level = { IsInside(raster, alongZ) ? (cell.stepsZ ? cell.fraction.z : 0) : -1, cell.offset };
    levels[item] = level;
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  if (!IsInRegion(stencil, inTile))
  {
    return;
  }

  const Coordinates inSlice = (Coordinates)(index.xy, corner.z);
  const bool        isInside = IsInside(raster, inSlice);
  const Cell        cell = FindCell(raster, inSlice);
  const OFFSET      outputStep = PixelIndex((int3)(0, 0, 1), stencil.outputSize.xyz);
  OFFSET            outputOffset = OutputIndex(stencil, position, kernelLog);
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
      if (first + i < depth)
      {
        output[outputOffset] = isInside && own[i].fraction >= 0 ? ToOutput(values[i]) : fill;
      }
      outputOffset += outputStep;
    }
  }
}
