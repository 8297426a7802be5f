// Weighted sums in the type REAL, for pixels of COMPONENTS elements. The stencil counts elements along x, so that
// neighbouring work-items read neighbouring numbers. Follows Stencil.cl and ConvolveRun.cl.
//
// A group is ITEMS_X work-items wide, and a work-item computes a RUN of elements along AXIS, which is y or z.
// If IS_FIXED, the radius is compiled in as RADIUS, which unrolls the taps.

#if IS_FIXED
#  define UNROLL_TAPS UNROLL
#  define RADIUS_OR(given) ((int3)(RADIUS_X, RADIUS_Y, RADIUS_Z))
#else
#  define UNROLL_TAPS
#  define RADIUS_OR(given) (given).xyz
#endif

#define ALONG_AXIS(v) (AXIS == 1 ? (v).y : (v).z)
#define AXIS_STEP ((int3)(0, AXIS == 1, AXIS == 2))

INLINE int3
FirstOfRun(Stencil stencil)
{
  const int item = get_local_id(0);
  return TileOrigin(stencil) + (int3)(item % ITEMS_X, 0, 0) + item / ITEMS_X * RUN * AXIS_STEP;
}

// The same component as element x, so many pixels further along a row of `length` elements, or at its nearer end.
INLINE int
ShiftInRow(int x, int pixels, int length)
{
  const int component = (uint)x % COMPONENTS;
  return clamp(x + pixels * COMPONENTS, component, length - COMPONENTS + component);
}

INLINE void
StoreRun(global REAL * restrict output, Stencil stencil, int3 first, const REAL sums[RUN], KernelLog kernelLog)
{
  global REAL * const line = output + OutputIndex(stencil, first, kernelLog);
  const long          stride = PixelIndex(AXIS_STEP, stencil.outputSize.xyz);
  UNROLL for (int k = 0; k < RUN; ++k)
  {
    if (k < ALONG_AXIS(stencil.size.xyz - first))
    {
      line[k * stride] = sums[k];
    }
  }
}

#ifndef ROW_RADIUS

// Adds the taps along x around element `own` of each row. If they are all `inside`, they lie at constant distances, and
// a load needs no arithmetic.
INLINE void
AddRowTaps(REAL                sums[RUN],
           global const REAL * rows[RUN],
           global const REAL * weights,
           int                 radius,
           int                 own,
           int                 length,
           bool                inside)
{
  UNROLL_TAPS for (int x = -radius; x <= radius; ++x)
  {
    const REAL weight = weights[x + radius];
    UNROLL for (int k = 0; k < RUN; ++k)
    {
      sums[k] += weight * (inside ? (rows[k] + own)[x * COMPONENTS] : rows[k][ShiftInRow(own, x, length)]);
    }
  }
}

// Any box. The rows of a run share the work of finding a tap's column and weight and, if unrolled, their loads.
GROUP_KERNEL void
ConvolveBox(global const REAL * restrict input,
            global REAL * restrict output,
            Stencil stencil,
            global const REAL * restrict weights,
            int4      givenRadius,
            KernelLog kernelLog)
{
  const int3 first = FirstOfRun(stencil);
  if (!IsInRegion(stencil, first))
  {
    return;
  }
  const int3 radius = RADIUS_OR(givenRadius);
  const int  own = first.x + stencil.inputStart.x;
  REAL       sums[RUN] = { 0 };
  UNROLL_TAPS for (int z = -radius.z; z <= radius.z; ++z)
  {
    UNROLL_TAPS for (int y = -radius.y; y <= radius.y; ++y)
    {
      global const REAL * rows[RUN];
      UNROLL for (int k = 0; k < RUN; ++k)
      {
        const int3 nearest = NearestInInput(stencil, first + (int3)(0, y + k, z));
        rows[k] = input + PixelIndex((int3)(0, nearest.yz), stencil.inputSize.xyz);
      }
      if (own >= radius.x * COMPONENTS && own + radius.x * COMPONENTS < stencil.inputSize.x)
      {
        AddRowTaps(sums, rows, weights, radius.x, own, stencil.inputSize.x, true);
      }
      else
      {
        AddRowTaps(sums, rows, weights, radius.x, own, stencil.inputSize.x, false);
      }
      weights += 2 * radius.x + 1;
    }
  }
  StoreRun(output, stencil, first, sums, kernelLog);
}

#else

// What the pass along x leaves at element x of a row. Without such a pass, the element itself.
INLINE REAL
AfterRowPass(global const REAL * restrict row, int x, int length, global const REAL * restrict weights)
{
#  if ROW_RADIUS
  REAL sum = 0;
  UNROLL for (int tap = 0; tap <= 2 * ROW_RADIUS; ++tap)
  {
    sum += weights[tap] * row[ShiftInRow(x, tap - ROW_RADIUS, length)];
  }
  return sum;
#  else
  return row[x];
#  endif
}

// A pass along AXIS. If there is a ROW_RADIUS, a pass along x comes first: the cache serves its taps, so the image
// between the passes is never stored.
GROUP_KERNEL void
ConvolveLine(global const REAL * restrict input,
             global REAL * restrict output,
             Stencil stencil,
             global const REAL * restrict weights,
             int4 givenRadius,
             global const REAL * restrict rowWeights,
             KernelLog kernelLog)
{
  const int3 first = FirstOfRun(stencil);
  if (!IsInRegion(stencil, first))
  {
    return;
  }
  const int                 radius = ALONG_AXIS(RADIUS_OR(givenRadius));
  const int3                size = stencil.inputSize.xyz;
  const int3                start = first + stencil.inputStart.xyz;
  const long                stride = PixelIndex(AXIS_STEP, size);
  global const REAL * const firstRow = input + PixelIndex((int3)(0, start.yz) * (1 - AXIS_STEP), size);
#  define ROW(i) (firstRow + clamp(ALONG_AXIS(start) - radius + (i), 0, ALONG_AXIS(size) - 1) * stride)
#  define READ_LINE(i) AfterRowPass(ROW(i), start.x, size.x, rowWeights)
#  define LINE_WEIGHT(tap) weights[tap]
  REAL                      sums[RUN];
  CONVOLVE_RUN(REAL, sums, radius, UNROLL_TAPS, LINE_WEIGHT, READ_LINE)
  StoreRun(output, stencil, first, sums, kernelLog);
}

#endif
