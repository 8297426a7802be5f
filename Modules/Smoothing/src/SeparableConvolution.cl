// Convolution along an axis with symmetric weights, in ITK's arithmetic: each product is rounded to double, the
// products are added from the lowest tap up, and the sum is cast to OUTPUT. Follows Stencil.cl, ConvolveRun.cl and
// Boundary.cl.
//
// A program has one pass along AXIS and, for ConvolvePlane, a second along x. A pass's FIXED_RADIUS is 0 unless the
// radius is compiled in, which unrolls the taps and lets the two sides share their products.

#if FIXED_RADIUS
#  define UNROLL_FIRST_TAPS UNROLL
#else
#  define UNROLL_FIRST_TAPS
#endif
#if SECOND_FIXED_RADIUS
#  define UNROLL_SECOND_TAPS UNROLL
#else
#  define UNROLL_SECOND_TAPS
#endif

#define ALONG_AXIS(v) (AXIS == 0 ? (v).x : AXIS == 1 ? (v).y : (v).z)
#define AXIS_STEP ((int3)(AXIS == 0, AXIS == 1, AXIS == 2))

// The run that starts at the input's coordinates `start`.
INLINE void
ConvolveInput(global const INPUT * restrict input,
              int3 size,
              int3 start,
              global const double * restrict weights,
              int       givenRadius,
              INPUT     outside,
              double    sums[RUN],
              KernelLog kernelLog)
{
  const int radius = FIXED_RADIUS ? FIXED_RADIUS : givenRadius;
  ASSERT(radius == givenRadius);
  const int                  first = ALONG_AXIS(start) - radius;
  const int                  length = ALONG_AXIS(size);
  const long                 stride = PixelIndex(AXIS_STEP, size);
  global const INPUT * const line = input + CheckedPixelIndex(start * (1 - AXIS_STEP), size, kernelLog);
#define READ_LINE(i) \
  (double)(TakesConstant(first + (i), length, BOUNDARY) ? outside : line[Fold(first + (i), length, BOUNDARY) * stride])
#define FIRST_WEIGHT(tap) weights[abs(tap - radius)]
  CONVOLVE_RUN(double, sums, radius, UNROLL_FIRST_TAPS, FIRST_WEIGHT, READ_LINE)
}

#ifndef SECOND_BOUNDARY

// One pass, with the work-items laid out as ITEMS.
GROUP_KERNEL void
ConvolveAxis(global const INPUT * restrict input,
             global OUTPUT * restrict output,
             Stencil stencil,
             global const double * restrict weights,
             int       radius,
             INPUT     outside,
             KernelLog kernelLog)
{
  const int3 runSize = 1 + (RUN - 1) * AXIS_STEP;
  const int3 first = TileOrigin(stencil) + Unflatten(get_local_id(0), (int3)(ITEMS_X, ITEMS_Y, ITEMS_Z)) * runSize;
  if (!IsInRegion(stencil, first))
  {
    return;
  }
  double sums[RUN];
  ConvolveInput(
    input, stencil.inputSize.xyz, first + stencil.inputStart.xyz, weights, radius, outside, sums, kernelLog);

  global OUTPUT * const line = output + OutputIndex(stencil, first, kernelLog);
  const long            stride = PixelIndex(AXIS_STEP, stencil.outputSize.xyz);
  UNROLL for (int k = 0; k < RUN; ++k)
  {
    if (k < ALONG_AXIS(stencil.size.xyz - first))
    {
      line[k * stride] = OUTPUT_FROM_REAL(sums[k]);
    }
  }
}

#else

// The passes along y and then x, with the image between them in local memory. A tile is RUN rows high, and the group
// has a work-item for each column of the tile and its margins. `rows` holds RUN rows of one more than that many pixels;
// the odd length spreads a column over the banks.
kernel void
ConvolvePlane(global const INPUT * restrict input,
              global OUTPUT * restrict output,
              Stencil stencil,
              global const double * restrict weights,
              int   radius,
              INPUT outside,
              global const double * restrict secondWeights,
              int            givenSecondRadius,
              OUTPUT         secondOutside,
              local OUTPUT * rows,
              KernelLog      kernelLog)
{
  const int  secondRadius = SECOND_FIXED_RADIUS ? SECOND_FIXED_RADIUS : givenSecondRadius;
  const int  item = get_local_id(0);
  const int  pitch = get_local_size(0) + 1;
  const int3 origin = TileOrigin(stencil);
  const int3 size = stencil.inputSize.xyz;
  const int  width = min(stencil.tile.x, (stencil.size.x - origin.x + RUN - 1) / RUN * RUN);
  double     sums[RUN];
  ASSERT(width + 2 * secondRadius <= get_local_size(0));

  if (item < width + 2 * secondRadius)
  {
    const int3 start = origin + stencil.inputStart.xyz + (int3)(item - secondRadius, 0, 0);
    ConvolveInput(
      input, size, (int3)(Fold(start.x, size.x, SECOND_BOUNDARY), start.yz), weights, radius, outside, sums, kernelLog);
    UNROLL for (int k = 0; k < RUN; ++k)
    {
      rows[k * pitch + item] =
        TakesConstant(start.x, size.x, SECOND_BOUNDARY) ? secondOutside : OUTPUT_FROM_REAL(sums[k]);
    }
  }
  barrier(CLK_LOCAL_MEM_FENCE);

  local OUTPUT * const run = rows + item % RUN * pitch + item / RUN * RUN;
  OUTPUT               results[RUN];
  if (item < width)
  {
#  define READ_RUN(i) (double)run[CHECK_INDEX(i, width + 2 * secondRadius - item / RUN * RUN)]
#  define SECOND_WEIGHT(tap) secondWeights[abs(tap - secondRadius)]
    CONVOLVE_RUN(double, sums, secondRadius, UNROLL_SECOND_TAPS, SECOND_WEIGHT, READ_RUN)
    UNROLL for (int k = 0; k < RUN; ++k)
    {
      results[k] = OUTPUT_FROM_REAL(sums[k]);
    }
  }
  barrier(CLK_LOCAL_MEM_FENCE);

  // The runs go back through local memory, so that neighbouring work-items store neighbouring pixels.
  if (item < width)
  {
    UNROLL for (int k = 0; k < RUN; ++k)
    {
      run[k] = results[k];
    }
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  if (item < width && origin.x + item < stencil.size.x)
  {
    global OUTPUT * const column =
      output + OutputIndex(stencil, origin, kernelLog) + CHECK_INDEX(item, stencil.size.x - origin.x);
    UNROLL for (int k = 0; k < RUN; ++k)
    {
      if (origin.y + k < stencil.size.y)
      {
        column[(long)k * stencil.outputSize.x] = rows[k * pitch + item];
      }
    }
  }
}

#endif
