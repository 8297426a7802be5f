// One explicit step of a partial differential equation. Follows Columns.cl, Equation.cl and a formula.

kernel void
TimeStep(global const PIXEL * restrict current,
         global PIXEL * restrict next,
         Columns  columns,
         Equation equation,
         global const double * restrict meanSquaredGradient)
{
  Prepare(&equation, meanSquaredGradient);
  const Column column = OwnColumn(columns);
  Window       window = OpenWindow(current, column);

  // Two neighbours share a face, so the flux out of each pixel is kept for the next along each axis.
  double outflows[BLOCK_PIXELS][DIMENSION];
  FOR_BLOCK(pixel)
  {
    outflows[pixel][LAST_AXIS] = Flux(&window, PositionOf(pixel), LAST_AXIS, &equation);
  }

  for (int z = column.first.z; z < column.endZ; ++z)
  {
    Slide(&window, column, z);
    FOR_BLOCK(pixel)
    {
      const int3 position = PositionOf(pixel);
      double     divergence = 0;
      FOR_AXES(axis)
      {
        const int3   before = position - Unit(axis);
        const double inflow = before.x < 0 || before.y < 0 ? Flux(&window, before, axis, &equation)
                                                           : outflows[before.y * BLOCK_X + before.x][axis];
        outflows[pixel][axis] = Flux(&window, position, axis, &equation);
        divergence += outflows[pixel][axis] - inflow;
      }
      const PIXEL rate = (PIXEL)Rate(&window, position, divergence, &equation);
      const PIXEL result = At(&window, position) + (PIXEL)(rate * equation.timeStep);
      if (IsInImage(column, position))
      {
        next[IndexInImage(column, position, z)] = result;
      }
    }
  }
}
