// The steps of ITK's ExponentialDisplacementFieldImageFilter. Follows FieldKernel.cl.

DEFINE_VECTOR_LINEAR(InterpolateField, FIELD, double)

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
    StoreVector(
      output, offset, vector + TO_DISPLACEMENT(InterpolateField(second, raster, ClampedIndex(raster, place))));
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
