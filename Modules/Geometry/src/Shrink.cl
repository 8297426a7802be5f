// Makes each pixel of the output from a bin of the input. Follows Stencil.cl. A work-item computes one component, and
// the stencil counts those along x.
//
//   INPUT, OUTPUT  the components' types
//   COMPONENTS     of a pixel
//   AVERAGES       whether the result is the bin's mean, summed in ITK's order; else its first pixel
//   ROUNDS         whether that mean is rounded, halves upwards, or just cast

#if AVERAGES
INLINE OUTPUT
MeanOf(double sum, SHARE share)
{
  const double mean = sum * share;
  return ROUNDS ? (OUTPUT)(convert_long_sat_rte(2 * mean + 0.5) >> 1) : OUTPUT_FROM_REAL(mean);
}
#endif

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
  return MeanOf(sum, share);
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

#if AVERAGES

// As Shrink, for bins so large that their work-items would be few, and would wait for one load after another. A tile is
// whole pixels of one row, whose bins are at most GROUP_SIZE components wide together. Each work-item carries one
// column of them to local memory, STAGED_ROWS at a time, while the first few add up what has arrived.
GROUP_KERNEL void
AverageLargeBins(global const INPUT * restrict input,
                 int4  inputSize,
                 int4  start,
                 int4  factors,
                 SHARE share,
                 global OUTPUT * restrict output,
                 Stencil   stencil,
                 KernelLog kernelLog)
{
  // A row for each term of the sums. Its odd length spreads a bin's terms over the banks.
  local double staged[STAGED_ROWS * GROUP_SIZE * 3 / 2];
  const int    pitch = stencil.tile.x | 1;

  const int  item = get_local_id(0);
  const int3 origin = TileOrigin(stencil);
  const int  sumCount = min(stencil.tile.x, stencil.size.x - origin.x);
  const bool carries = item < sumCount * factors.x;
  const int  pixel = item / COMPONENTS;
  const int  place = pixel % factors.x * pitch + pixel / factors.x * COMPONENTS + item % COMPONENTS;
  const int3 corner = start.xyz + (int3)(origin.x / COMPONENTS, origin.yz) * factors.xyz;
  const long rowLength = (long)inputSize.x * COMPONENTS;
  const long sliceGap = rowLength * (inputSize.y - factors.y);
  long       offset = CheckedPixelIndex(corner, inputSize.xyz, kernelLog) * COMPONENTS + item;
  int        y = 0;

  double sum = -0.0;
  int    stagedTerms = 0;
  for (int rowsLeft = factors.y * factors.z; rowsLeft > -STAGED_ROWS; rowsLeft -= STAGED_ROWS)
  {
    INPUT column[STAGED_ROWS];
    UNROLL for (int row = 0; row < STAGED_ROWS; ++row)
    {
      column[row] = carries && row < rowsLeft ? input[offset] : 0;
      y = y + 1 == factors.y ? 0 : y + 1;
      offset += rowLength + (y == 0 ? sliceGap : 0);
    }
    if (item < sumCount)
    {
      _Pragma("unroll 16") for (int term = 0; term < stagedTerms; ++term)
      {
        sum += staged[term * pitch + item];
      }
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    if (carries)
    {
      UNROLL for (int row = 0; row < STAGED_ROWS; ++row)
      {
        staged[row * factors.x * pitch + place] = column[row];
      }
    }
    stagedTerms = min(rowsLeft, STAGED_ROWS) * factors.x;
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  if (item < sumCount)
  {
    output[OutputIndex(stencil, origin + (int3)(item, 0, 0), kernelLog)] = MeanOf(sum, share);
  }
}

#endif
