// LinearInterpolateImageFunction. Follows Sampler.cl.

typedef int State;

DEFINE_LINEAR(Linear, SAMPLE, COMPONENTS)

INLINE double
Interpolate(Sampler sampler, State * state, Coordinates index, int component)
{
  return Linear(sampler.samples, sampler.raster, index, component);
}

// Whether an index has pixels on both sides. Below zero, ITK's floor is not quite the true one.
INLINE bool
IsBetweenPixels(Raster raster, int axis, COORDINATE index)
{
  return (index >= (COORDINATE)max(raster.first[axis], 0)) & (index < (COORDINATE)raster.last[axis]);
}

// Of whole numbers.
INLINE int3
ToIndex(Coordinates whole)
{
#if COORDINATE_BYTES == 8
  return (int3)(NearestEven(whole.x), NearestEven(whole.y), NearestEven(whole.z));
#else
  return convert_int3(whole);
#endif
}

INLINE double
BlendAll(Sampler sampler, OFFSET offset, int component, Coordinates fraction)
{
  global const SAMPLE * low = sampler.samples + component + offset * COMPONENTS;
  global const SAMPLE * high = sampler.samples + component + (offset + RowStride(sampler.raster)) * COMPONENTS;
  const Cell            cell = { offset, true, true, true, convert_double3(fraction) };
  return BlendSquare(cell, (double4)((double)*low, (double)low[COMPONENTS], (double)*high, (double)high[COMPONENTS]));
}

// Away from the edges, a step by a fraction of zero changes nothing, but for a zero's sign, unless it meets a pixel
// that is not finite. So all steps are taken without a test, and the results are checked.
#define HAS_SHORTCUT
INLINE bool
TakeShortcut(Sampler sampler, const Coordinates indices[BATCH], int component, double values[BATCH])
{
  bool applies = true;
  UNROLL for (int i = 0; i < BATCH; ++i)
  {
    applies &= IsBetweenPixels(sampler.raster, 0, indices[i].x) & IsBetweenPixels(sampler.raster, 1, indices[i].y) &
               (DIMENSION == 2 || IsBetweenPixels(sampler.raster, 2, indices[i].z));
  }
  if (!applies)
  {
    return false;
  }

  UNROLL for (int i = 0; i < BATCH; ++i)
  {
    const Coordinates base = floor(indices[i]);
    const Coordinates fraction = indices[i] - base;
    const OFFSET      offset = PixelOffset(sampler.raster, ToIndex(base));
    values[i] = BlendAll(sampler, offset, component, fraction);
    if (DIMENSION == 3)
    {
      const double high = BlendAll(sampler, offset + SliceStride(sampler.raster), component, fraction);
      values[i] = Blend(values[i], high, fraction.z, true);
    }
    applies &= !SAMPLE_IS_FLOAT || fabs(values[i]) <= DBL_MAX;
  }
  return applies;
}
