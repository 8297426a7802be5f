// Each group's part of the mean of the squared gradient, by central differences. Follows Columns.cl, SumOfDoubles.cl
// and GroupReduce.cl.

GROUP_KERNEL void
ShareOfSquaredGradient(global const PIXEL * restrict image,
                       Columns columns,
                       double4 scales,
                       double  pixelCount,
                       global double * restrict shares)
{
  const Column column = OwnColumn(columns);
  Window       window = OpenWindow(image, column);
  double       sums[DIMENSION] = { 0 };
  for (int z = column.first.z; z < column.endZ; ++z)
  {
    Slide(&window, column, z);
    FOR_BLOCK(pixel)
    {
      const int3 position = PositionOf(pixel);
      FOR_AXES(axis)
      {
        const PIXEL  seen = CentralDifference(&window, position, axis);
        const double difference = IsInImage(column, position) ? seen : 0;
        sums[axis] = fma(difference, difference, sums[axis]);
      }
    }
  }
  const double weights[] = { scales.x, scales.y, scales.z };
  double       sum = 0;
  FOR_AXES(axis)
  {
    sum += sums[axis] * (0.25 * weights[axis] * weights[axis]);
  }
  local double scratch[GROUP_SIZE];
  sum = GroupReduce(sum, scratch);
  if (get_local_id(0) == 0)
  {
    shares[get_group_id(0)] = sum / pixelCount;
  }
}
