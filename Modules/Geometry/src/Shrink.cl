// Makes each pixel of the output from a bin of the input. Follows Stencil.cl. A work-item computes one component, and
// the stencil counts those along x.
//
//   INPUT, OUTPUT  the components' types
//   COMPONENTS     of a pixel
//   AVERAGES       whether the result is the bin's mean, summed in ITK's order; else its first pixel
//   ROUNDS         whether that mean is rounded, halves upwards, or just cast

INLINE OUTPUT
ShrinkBin(global const INPUT * bin, int3 size, long rowLength, long sliceLength, SHARE share)
{
#if AVERAGES
  double sum = -0.0;
  for (int z = 0; z < size.z; ++z)
  {
    for (int y = 0; y < size.y; ++y)
    {
      global const INPUT * row = bin + z * sliceLength + y * rowLength;
      for (int x = 0; x < size.x; ++x)
      {
        sum += (double)row[x * COMPONENTS];
      }
    }
  }
  const double mean = sum * share;
  return ROUNDS ? (OUTPUT)(convert_long_sat_rte(2 * mean + 0.5) >> 1) : OUTPUT_FROM_REAL(mean);
#elif INPUT_IS_FLOAT
  return OUTPUT_FROM_REAL(*bin);
#else
  return (OUTPUT)*bin;
#endif
}

// `start` is where in the input the region's first bin lies. `share` is the weight of a pixel in its bin.
GROUP_KERNEL void
Shrink(global const INPUT * restrict input,
       int4  inputSize,
       int4  start,
       int4  factors,
       SHARE share,
       global OUTPUT * restrict output,
       Stencil   stencil,
       KernelLog kernelLog)
{
  const long rowLength = (long)inputSize.x * COMPONENTS;
  const int3 first = TileOrigin(stencil) + Unflatten(get_local_id(0), (int3)(stencil.tile.x, GROUP_SIZE, 1));
  for (int row = 0; row < stencil.tile.y; row += GROUP_SIZE / stencil.tile.x)
  {
    const int3 position = first + (int3)(0, row, 0);
    if (IsInRegion(stencil, position))
    {
      const int3 corner = start.xyz + (int3)(position.x / COMPONENTS, position.yz) * factors.xyz;
      const long offset = CheckedPixelIndex(corner, inputSize.xyz, kernelLog) * COMPONENTS + position.x % COMPONENTS;
      output[OutputIndex(stencil, position, kernelLog)] =
        ShrinkBin(input + offset, factors.xyz, rowLength, rowLength * inputSize.y, share);
    }
  }
}
