// NearestNeighborInterpolateImageFunction. Follows Sampler.cl.

typedef int State;

INLINE double
Interpolate(Sampler sampler, State * state, Coordinates index, int component)
{
  return sampler.samples[NearestOffset(sampler.raster, index) * COMPONENTS + component];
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
