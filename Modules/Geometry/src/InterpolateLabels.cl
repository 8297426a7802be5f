// LabelImageGenericInterpolateImageFunction with linear interpolation: of the labels around an index, the one whose
// mask is highest there, and the lowest of such. Follows Sampler.cl.

#define CORNER_COUNT (1 << DIMENSION)

typedef int State;

INLINE double
MaskInSlice(Cell cell, const SAMPLE labels[4], SAMPLE label)
{
  return BlendSquare(cell,
                     (double4)(labels[0] == label ? 1.0 : 0.0,
                               labels[1] == label ? 1.0 : 0.0,
                               labels[2] == label ? 1.0 : 0.0,
                               labels[3] == label ? 1.0 : 0.0));
}

INLINE double
Interpolate(Sampler sampler, State * state, Coordinates index, int component)
{
  const Cell   cell = CellAround(sampler.raster, index);
  const OFFSET x = cell.stepsX ? 1 : 0;
  const OFFSET y = cell.stepsY ? RowStride(sampler.raster) : 0;
  const OFFSET z = cell.stepsZ ? SliceStride(sampler.raster) : 0;
  SAMPLE       labels[CORNER_COUNT];
  bool         isUniform = true;
  UNROLL for (int i = 0; i < CORNER_COUNT; ++i)
  {
    labels[i] = sampler.samples[cell.offset + (i & 1) * x + (i >> 1 & 1) * y + (i >> 2) * z];
    isUniform &= labels[i] == labels[0];
  }
  if (isUniform)
  {
    return labels[0];
  }

  double highest = 0;
  SAMPLE best = 0;
  UNROLL for (int i = 0; i < CORNER_COUNT; ++i)
  {
    const double mask = Blend(MaskInSlice(cell, labels, labels[i]),
                              MaskInSlice(cell, labels + CORNER_COUNT - 4, labels[i]),
                              cell.fraction.z,
                              cell.stepsZ);
    if (mask > highest || (mask == highest && labels[i] < best))
    {
      highest = mask;
      best = labels[i];
    }
  }
  return best;
}
