// NearestNeighborInterpolateImageFunction. Follows Sampler.cl.

typedef int State;

INLINE double
Interpolate(Sampler sampler, State * state, Coordinates index, int component)
{
  // What is a rounding error below the image's edge can round to beyond it.
  const int3 nearest = min(RoundIndex(index), INT3(sampler.raster.last));
  return sampler.samples[PixelOffset(sampler.raster, nearest) * COMPONENTS + component];
}

#define HAS_SHORTCUT
INLINE bool
TakeShortcut(Sampler sampler, const Coordinates indices[BATCH], int component, double values[BATCH])
{
  bool applies = true;
  UNROLL for (int i = 0; i < BATCH; ++i)
  {
    applies &= IsInside(sampler.raster, indices[i]);
  }
  if (applies)
  {
    UNROLL for (int i = 0; i < BATCH; ++i)
    {
      values[i] = Interpolate(sampler, 0, indices[i], component);
    }
  }
  return applies;
}
