// VectorLinearInterpolateImageFunction, for vectors with a component for each axis. Follows Sampler.cl.

// The vector, from its first component to its last.
typedef struct
{
  double3 value;
} State;

DEFINE_VECTOR_LINEAR(VectorLinear, SAMPLE, double)

INLINE double
Interpolate(Sampler sampler, State * state, Coordinates index, int component)
{
  if (component == 0)
  {
    state->value = VectorLinear(sampler.samples, VectorCellAround(sampler.raster, index));
  }
  return component == 0 ? state->value.x : (component == 1 ? state->value.y : state->value.z);
}
