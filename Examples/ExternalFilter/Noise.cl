// The standard deviation of the box around each pixel, added in ITK's order. Follows Stencil.cl.
GROUP_KERNEL void
Noise(global const INPUT * input, global OUTPUT * output, Stencil stencil, int4 radius, KernelLog kernelLog)
{
  const int3 position = TileOrigin(stencil) + Unflatten(get_local_id(0), stencil.tile.xyz);
  const int3 box = 2 * radius.xyz + 1;
  const long count = (long)box.x * box.y * box.z;
  if (IsInRegion(stencil, position))
  {
    double2 sums = 0;
    for (long i = 0; i < count; ++i)
    {
      const double value = input[NearestInputIndex(stencil, position - radius.xyz + Unflatten(i, box))];
      sums += (double2)(value, value * value);
    }
    const double variance = (sums.y - sums.x * sums.x / count) / (count - 1);
    output[OutputIndex(stencil, position, kernelLog)] = OUTPUT_FROM_REAL(sqrt(variance));
  }
}
