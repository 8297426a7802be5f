// The gradient's magnitude or the Laplacian, from a plane of derivatives for each axis. As in ITK, a term is computed
// in double and the sum is rounded to float after each.

GROUP_KERNEL void
SumOverAxes(global const float * restrict planes, global OUTPUT * restrict output, ulong count, double4 spacings)
{
  const double spacingOfAxis[] = { spacings.x, spacings.y, spacings.z };
  const ulong  first = get_group_id(0) * (ulong)(GROUP_SIZE * PIXELS_PER_ITEM) + get_local_id(0);
  float        derivatives[PIXELS_PER_ITEM][DIMENSION];
  UNROLL for (int k = 0; k < PIXELS_PER_ITEM; ++k)
  {
    UNROLL for (int axis = 0; axis < DIMENSION; ++axis)
    {
      derivatives[k][axis] = planes[axis * count + min(first + k * GROUP_SIZE, count - 1)];
    }
  }
  UNROLL for (int k = 0; k < PIXELS_PER_ITEM; ++k)
  {
    float sum = 0;
    UNROLL for (int axis = 0; axis < DIMENSION; ++axis)
    {
      const double spacing = spacingOfAxis[axis];
#if DERIVATIVE_ORDER == 1
      const double slope = derivatives[k][axis] / spacing;
      sum = (float)(sum + slope * slope);
#else
      sum = (float)(sum + derivatives[k][axis] * (1 / (spacing * spacing)));
#endif
    }
    if (first + k * GROUP_SIZE < count)
    {
      output[first + k * GROUP_SIZE] = OUTPUT_FROM_REAL(DERIVATIVE_ORDER == 1 ? sqrt((double)sum) : (double)sum);
    }
  }
}
