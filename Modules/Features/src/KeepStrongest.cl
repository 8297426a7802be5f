// Keeps the strongest measure over the scales so far and, where `scales` or `tensors` is not null, its sigma and its
// Hessian. The first scale has to beat `baseline`, and leaves zeros where it does not. Follows Hessians.cl.

GROUP_KERNEL void
KeepStrongest(global const OUTPUT * restrict measures,
              global const STORED * restrict values,
              Layout layout,
              float  sigma,
              int    isFirst,
              double baseline,
              global OUTPUT * restrict strongest,
              global float * restrict scales,
              global REAL * restrict tensors,
              ulong count)
{
  const ulong pixel = get_group_id(0) * (ulong)GROUP_SIZE + get_local_id(0);
  if (pixel >= count)
  {
    return;
  }
  const OUTPUT measure = measures[pixel];
  const bool   wins = isFirst ? measure > baseline : measure > strongest[pixel];
  if (!wins && !isFirst)
  {
    return;
  }
  strongest[pixel] = wins ? measure : OUTPUT_FROM_REAL(baseline);
  if (scales != 0)
  {
    scales[pixel] = wins ? sigma : 0;
  }
  if (tensors != 0)
  {
    STORED hessian[TENSOR_SIZE];
    LoadHessian(values, &layout, pixel, hessian);
    UNROLL for (int i = 0; i < TENSOR_SIZE; ++i)
    {
      tensors[pixel * TENSOR_SIZE + i] = wins ? hessian[i] : 0;
    }
  }
}
