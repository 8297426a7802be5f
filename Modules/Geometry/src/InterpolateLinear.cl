// LinearInterpolateImageFunction. Follows Sampler.cl.

typedef int State;

DEFINE_LINEAR(Linear, SAMPLE, COMPONENTS)

// No branch parts one pixel from the next, so all their reads of a slice are in flight together.
#define INTERPOLATES_BATCHES
INLINE void
InterpolateBatch(Sampler           sampler,
                 State *           state,
                 const Coordinates indices[BATCH],
                 const bool        isInside[BATCH],
                 int               component,
                 double            values[BATCH])
{
  Cell                  cells[BATCH];
  global const SAMPLE * corners[BATCH];
  bool                  anyStepsZ = false;
  UNROLL for (int i = 0; i < BATCH; ++i)
  {
    cells[i] = CellAround(sampler.raster, indices[i]);
    cells[i].stepsX &= isInside[i];
    cells[i].stepsY &= isInside[i];
    cells[i].stepsZ &= isInside[i];
    anyStepsZ |= cells[i].stepsZ;
    corners[i] = sampler.samples + (isInside[i] ? cells[i].offset : 0) * COMPONENTS + component;
    values[i] = LinearInSlice(corners[i], sampler.raster, cells[i]);
  }
  if (anyStepsZ)
  {
    const long slice = (long)sampler.raster.heldSize[0] * sampler.raster.heldSize[1] * COMPONENTS;
    UNROLL for (int i = 0; i < BATCH; ++i)
    {
      const double high = LinearInSlice(corners[i] + (cells[i].stepsZ ? slice : 0), sampler.raster, cells[i]);
      values[i] = Blend(values[i], high, cells[i].fraction.z, cells[i].stepsZ);
    }
  }
}
