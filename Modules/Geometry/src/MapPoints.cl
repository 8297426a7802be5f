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

// Stores each row's Line, as a start and a span for each axis.
GROUP_KERNEL void
TraceRows(global double2 * rows, int4 size, Stage stage, constant Affine * affines, PhysicalSpace inputSpace)
{
  const OFFSET row = get_global_id(0);
  if (row < (OFFSET)size.y * size.z)
  {
    const Line line = TraceRow(stage, affines, inputSpace, row % size.y, row / size.y);
    rows[row * DIMENSION] = (double2)(line.start.x, line.span.x);
    rows[row * DIMENSION + 1] = (double2)(line.start.y, line.span.y);
    if (DIMENSION == 3)
    {
      rows[row * DIMENSION + 2] = (double2)(line.start.z, line.span.z);
    }
  }
}
