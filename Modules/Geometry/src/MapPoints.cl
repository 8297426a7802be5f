// The kernels that run a mapping ahead of Resample.cl. Follows Mapping.cl.

// Applies a stage that is not the last. `earlier` is null or `points`.
GROUP_KERNEL void
MapPoints(global COORDINATE *       points,
          global const COORDINATE * earlier,
          Stencil                   stencil,
          Stage                     stage,
          constant Affine *         affines,
          global const VECTOR *     vectors)
{
  const int3 position = TileOrigin(stencil) + Unflatten(get_local_id(0), stencil.tile.xyz);
  if (IsInRegion(stencil, position))
  {
    const Coordinates   point = ApplyStage(stage, affines, vectors, earlier, stencil.size.xyz, position);
    global COORDINATE * own = points + PixelIndex(position, stencil.size.xyz) * DIMENSION;
    own[0] = point.x;
    own[1] = point.y;
    if (DIMENSION == 3)
    {
      own[2] = point.z;
    }
  }
}

// For each row and axis: the continuous index of the row's first pixel, and from there to one past its last.
GROUP_KERNEL void
TraceRows(global double2 * rows, int4 size, Stage stage, constant Affine * affines, PhysicalSpace inputSpace)
{
  const long row = get_global_id(0);
  if (row >= (long)size.y * size.z)
  {
    return;
  }
  Coordinates ends[2];
  UNROLL for (int end = 0; end < 2; ++end)
  {
    const int  x = stage.firstScanned + end * stage.scannedCount - stage.firstIndex[0];
    const int3 position = (int3)(x, (int)(row % size.y), (int)(row / size.y));
    ends[end] = PointToIndex(inputSpace, convert_double3(ApplyStage(stage, affines, 0, 0, size.xyz, position)));
  }
  const double3 start = convert_double3(ends[0]);
  const double3 span = convert_double3(ends[1] - ends[0]);
  rows[row * DIMENSION] = (double2)(start.x, span.x);
  rows[row * DIMENSION + 1] = (double2)(start.y, span.y);
  if (DIMENSION == 3)
  {
    rows[row * DIMENSION + 2] = (double2)(start.z, span.z);
  }
}
