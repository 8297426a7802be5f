// The steps of ITK's ExponentialDisplacementFieldImageFilter. Follows SquaredLength.cl.

DEFINE_VECTOR_LINEAR(InterpolateField, FIELD, double)

// Follows `vector` and then `factor` times the field, whose edge repeats.
INLINE Displacement
Follow(Placement placement, int3 index, Displacement vector, global const FIELD * field, FIELD factor)
{
  const double3 place = PointToIndex(placement.space, DisplacedPoint(placement.space, index, vector));
  return vector +
         TO_DISPLACEMENT(InterpolateFieldScaled(field, ExtendedVectorCell(placement.raster, place), true, factor));
}

// Multiplies `field` by `factor`, composes that with itself if it `squares`, and then with `sequel`, unless that is
// null.
GROUP_KERNEL void
SquareField(FieldTiles tiles,
            global const FIELD * restrict field,
            Placement placement,
            FIELD     factor,
            int       squares,
            global const FIELD * restrict sequel,
            global FIELD * restrict output)
{
  FOR_EACH_INDEX(index, tiles)
  {
    const OFFSET offset = PixelOffset(placement.raster, index);
    Displacement vector = LoadVector(field, offset) * factor;
    _Pragma("unroll 1") for (int turn = squares ? 0 : 1; turn < (sequel != 0 ? 2 : 1); ++turn)
    {
      vector = Follow(placement, index, vector, turn == 0 ? field : sequel, turn == 0 ? factor : 1);
    }
    StoreVector(output, offset, vector);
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
    own.w = fmax(own.w, SquaredLength(convert_double3(LoadVector(field, PixelOffset(raster, index)))));
  }
  StoreGroupTotals(totals, own, scratch);
}
