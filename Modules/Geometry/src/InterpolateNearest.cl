// NearestNeighborInterpolateImageFunction. Follows Sampler.cl.

typedef int State;

INLINE double
Interpolate(Sampler sampler, State * state, Coordinates index, int component)
{
  // What is a rounding error below the image's edge can round to beyond it.
  const int3 nearest = min(RoundIndex(index), INT3(sampler.raster.last));
  return sampler.samples[PixelOffset(sampler.raster, nearest) * COMPONENTS + component];
}
