// ITK's ComposeDisplacementFieldsImageFilter, and its InvertDisplacementFieldImageFilter, which iterates that.
// Follows FieldKernel.cl, with FIELD as the type of a COORDINATE.

DEFINE_VECTOR_LINEAR(InterpolateField, FIELD, double)

// ITK subtracts points, in place of adding vectors, and rounds the point that it interpolates at.
INLINE Displacement
Compose(PhysicalSpace space, int3 index, Displacement first, global const FIELD * second, Placement ofSecond)
{
  const double3     start = IndexToPoint(space, index);
  const double3     middle = start + convert_double3(first);
  const Coordinates place = PointToIndex(ofSecond.space, convert_double3(TO_COORDINATES(middle)));
  const double3     rest = IsInside(ofSecond.raster, place)
                             ? InterpolateField(second, VectorCellAround(ofSecond.raster, place))
                             : (double3)(0);
  return TO_DISPLACEMENT(middle + rest - start);
}

GROUP_KERNEL void
ComposeFields(FieldTiles tiles,
              global const FIELD * restrict first,
              Placement ofFirst,
              global const FIELD * restrict second,
              Placement ofSecond,
              global FIELD * restrict output,
              Raster ofOutput)
{
  FOR_EACH_INDEX(index, tiles)
  {
    const Displacement vector = LoadVector(first, PixelOffset(ofFirst.raster, index));
    StoreVector(output, PixelOffset(ofOutput, index), Compose(ofFirst.space, index, vector, second, ofSecond));
  }
}

// The twin of InversionStep::ToParameters() in DisplacementField.cxx.
typedef struct
{
  FIELD inverseSpacing[3];
  FIELD rate; // The share of its error that is taken from a vector; 0 before there are errors.
  FIELD largestError;
  int   upperFace[3];
  int   pinsFaces;
  int   measures;
} InversionStep;

INLINE FIELD
LengthInPixels(Displacement vector, InversionStep step)
{
  const Displacement scaled =
    vector * (Displacement)(step.inverseSpacing[0], step.inverseSpacing[1], step.inverseSpacing[2]);
  const Displacement squares = scaled * scaled;
  return FIELD_BYTES == 4 ? SQRT_FLOAT(SUM_OF_COMPONENTS(squares)) : sqrt(SUM_OF_COMPONENTS(squares));
}

INLINE Displacement
Correct(Displacement vector, Displacement error, InversionStep step)
{
  const FIELD length = LengthInPixels(error, step);
  const FIELD limit = step.rate * step.largestError;
  if (length > limit)
  {
    error *= FIELD_BYTES == 4 ? DIVIDE_FLOATS(limit, length) : limit / length;
  }
  return vector - error * step.rate;
}

INLINE bool
IsPinned(int3 index, Raster raster, InversionStep step)
{
  const int3 isOnFace = (index == INT3(raster.first)) | (index == INT3(step.upperFace));
  return step.pinsFaces && (DIMENSION == 3 ? any(isOnFace) : any(isOnFace.xy));
}

// Corrects the inverse by the errors that the last launch left, and leaves new ones. Totals their lengths in x and w.
GROUP_KERNEL void
StepInversion(FieldTiles tiles,
              global Accumulator * restrict totals,
              global const FIELD * restrict field,
              Placement ofField,
              global FIELD * restrict inverse,
              Placement ofInverse,
              global FIELD * restrict errors,
              InversionStep step)
{
  local Accumulator scratch[GROUP_SIZE];
  Accumulator       own = 0;
  FOR_EACH_INDEX(index, tiles)
  {
    const OFFSET offset = PixelOffset(ofInverse.raster, index);
    Displacement vector = LoadVector(inverse, offset);
    if (step.rate != 0)
    {
      vector = Correct(vector, LoadVector(errors, offset), step);
      vector = IsPinned(index, ofInverse.raster, step) ? (Displacement)(0) : vector;
      StoreVector(inverse, offset, vector);
    }
    if (step.measures)
    {
      const Displacement error = Compose(ofInverse.space, index, vector, field, ofField);
      const double       length = LengthInPixels(error, step);
      StoreVector(errors, offset, error);
      own.x += length;
      own.w = fmax(own.w, length);
    }
  }
  StoreGroupTotals(totals, own, scratch);
}
