// The steps of ITK's ExponentialDisplacementFieldImageFilter. Follows FieldKernel.cl.

DEFINE_VECTOR_LINEAR(InterpolateField, FIELD, double)

// Where ITK's interpolator with nearest-neighbour extrapolation reads, along one axis. A NaN goes to the first pixel.
INLINE double
BringInside(double coordinate, int first, int last)
{
  const double near = fmin(fmax(coordinate, first - 1.0), (double)last);
  const int    base = FLOOR_COORDINATE(near);
  return base < first ? (double)first : base == last ? (double)last : near;
}

GROUP_KERNEL void
ComposeExtendedFields(FieldTiles tiles,
                      global const FIELD * restrict first,
                      global const FIELD * restrict second,
                      Placement placement,
                      global FIELD * restrict output)
{
  const Raster raster = placement.raster;
  FOR_EACH_INDEX(index, tiles)
  {
    const long         offset = PixelOffset(raster, index);
    const Displacement vector = LoadVector(first, offset);
    const double3      place = PointToIndex(placement.space, DisplacedPoint(placement.space, index, vector));
    const double3      inside = (double3)(BringInside(place.x, raster.first[0], raster.last[0]),
                                          BringInside(place.y, raster.first[1], raster.last[1]),
                                          BringInside(place.z, raster.first[2], raster.last[2]));
    StoreVector(output, offset, vector + TO_DISPLACEMENT(InterpolateField(second, raster, inside)));
  }
}

// Totals the squared lengths in w.
GROUP_KERNEL void
FindLongestVector(FieldTiles tiles,
                  global Accumulator * restrict totals,
                  global const FIELD * restrict field,
                  Raster raster)
{
  local Accumulator scratch[GROUP_SIZE];
  Accumulator       own = 0;
  FOR_EACH_INDEX(index, tiles)
  {
    own.w = fmax(own.w, SquaredNorm(convert_double3(LoadVector(field, PixelOffset(raster, index)))));
  }
  StoreGroupTotals(totals, own, scratch);
}
