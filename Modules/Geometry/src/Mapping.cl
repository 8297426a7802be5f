// One stage of an itkcl::Mapping, in the arithmetic of ITK's transforms. Follows LinearInterpolation.cl and Stencil.cl.
//
//   DEFORMATION   an itkcl::Deformation::Kind
//   VECTOR        the type of its vectors' components
//   SPLINE_ORDER  1 to 3, for a spline

#define SPLINE 1
#define FIELD 2
#define CLAMPED_FIELD 3
#define ALIGNED_FIELD 4

// The twin of itkcl::Affine.
typedef struct
{
  double matrix[3][3];
  double offset[3];
} Affine;

// The twin of StageArguments in Resample.cxx.
typedef struct
{
  PhysicalSpace outputSpace;
  PhysicalSpace vectorSpace;
  Affine        firstAffine;
  Raster        vectorRaster;
  int           firstIndex[3]; // Of the region to compute.
  int           affineCount;
  int           affinesBefore;
  int           splineIncludesEnd;
  int           firstScanned; // With the next, the x of Mapping::scannedRegion.
  int           scannedCount;
} Stage;

INLINE Coordinates
ApplyAffine(Affine affine, Coordinates point)
{
  Coordinates product =
    TO_COORDINATES(DOUBLE3(affine.matrix[0])) * point.x + TO_COORDINATES(DOUBLE3(affine.matrix[1])) * point.y;
  if (DIMENSION == 3)
  {
    product += TO_COORDINATES(DOUBLE3(affine.matrix[2])) * point.z;
  }
  return product + TO_COORDINATES(DOUBLE3(affine.offset));
}

// The first is in the stage, so that the usual single one needs no table.
INLINE Coordinates
ApplyAffines(Stage stage, constant Affine * affines, int begin, int end, Coordinates point)
{
  if (begin == 0 && end > 0)
  {
    point = ApplyAffine(stage.firstAffine, point);
  }
  _Pragma("unroll 1") for (int i = max(begin, 1); i < end; ++i)
  {
    point = ApplyAffine(affines[i], point);
  }
  return point;
}

#define LOAD_TRIPLE(values) \
  ((double3)((double)(values)[0], (double)(values)[1], DIMENSION == 3 ? (double)(values)[DIMENSION - 1] : 0.0))

#if DEFORMATION == SPLINE

#  define SPLINE_TAPS (SPLINE_ORDER + 1)

// BSplineKernelFunction
INLINE double
SplineBasis(double distance)
{
  const double u = fabs(distance);
  const double square = u * u;
#  if SPLINE_ORDER == 1
  return u < 1 ? 1 - u : 0;
#  elif SPLINE_ORDER == 2
  return u < 0.5 ? 0.75 - square : (u < 1.5 ? (9 - 12 * u + 4 * square) * 0.125 : 0);
#  else
  return (u < 1 ? 4 - 6 * square + 3 * square * u : (u < 2 ? 8 - 12 * u + 6 * square - square * u : 0)) / 6;
#  endif
}

// Finds the coefficients that bear on an index, along an axis that has `count`. False beyond the spline's domain.
INLINE bool
FindSupport(COORDINATE index, int count, bool includesEnd, int * first, double weights[SPLINE_TAPS])
{
  const COORDINATE          end = count - 0.5 * (SPLINE_ORDER + 1);
  const COORDINATE_UNSIGNED endBits = JOIN(as_, COORDINATE_UNSIGNED)(end);
  // ITK moves what is within four units in the last place of the end to six before it.
  if (includesEnd && JOIN(as_, COORDINATE_UNSIGNED)(index) - endBits + 4 <= 8)
  {
    index = JOIN(as_, COORDINATE)(endBits - 6);
  }
  *first = clamp(FloorDouble(index + 0.5 - SPLINE_ORDER / 2.0), 0, count - SPLINE_TAPS);
  double distance = index - IntegerToDouble(*first);
  UNROLL for (int tap = 0; tap < SPLINE_TAPS; ++tap)
  {
    weights[tap] = SplineBasis(distance);
    distance -= 1;
  }
  return index >= 0.5 * (SPLINE_ORDER - 1) && index < end;
}

INLINE Coordinates
Deform(Stage stage, global const VECTOR * vectors, int3 outputIndex, Coordinates point)
{
  const Coordinates index = PointToIndex(stage.vectorSpace, convert_double3(point));
  const int3        size = INT3(stage.vectorRaster.heldSize);
  int               firstX, firstY, firstZ = 0;
  double            weightsX[SPLINE_TAPS], weightsY[SPLINE_TAPS], weightsZ[SPLINE_TAPS] = { 1 };
  if (!FindSupport(index.x, size.x, stage.splineIncludesEnd, &firstX, weightsX) ||
      !FindSupport(index.y, size.y, stage.splineIncludesEnd, &firstY, weightsY) ||
      (DIMENSION == 3 && !FindSupport(index.z, size.z, stage.splineIncludesEnd, &firstZ, weightsZ)))
  {
    return point;
  }
  Coordinates sum = 0;
  for (int z = 0; z < (DIMENSION == 3 ? SPLINE_TAPS : 1); ++z)
  {
    UNROLL for (int y = 0; y < SPLINE_TAPS; ++y)
    {
      global const VECTOR * row = vectors + PixelIndex((int3)(firstX, firstY + y, firstZ + z), size) * DIMENSION;
      UNROLL for (int x = 0; x < SPLINE_TAPS; ++x)
      {
        sum += TO_COORDINATES(weightsX[x] * weightsY[y] * weightsZ[z] * LOAD_TRIPLE(row + x * DIMENSION));
      }
    }
  }
  return sum + point;
}

#elif DEFORMATION == FIELD

DEFINE_VECTOR_LINEAR(Displacement, VECTOR, double)

INLINE Coordinates
Deform(Stage stage, global const VECTOR * vectors, int3 outputIndex, Coordinates point)
{
  const Coordinates index = PointToIndex(stage.vectorSpace, convert_double3(point));
  return IsInside(stage.vectorRaster, index)
           ? TO_COORDINATES(convert_double3(point) + Displacement(vectors, VectorCellAround(stage.vectorRaster, index)))
           : point;
}

#elif DEFORMATION == CLAMPED_FIELD

DEFINE_VECTOR_LINEAR(Displacement, VECTOR, VECTOR)

INLINE Coordinates
Deform(Stage stage, global const VECTOR * vectors, int3 outputIndex, Coordinates point)
{
  const VectorCell cell = ExtendedVectorCell(stage.vectorRaster, PointToIndex(stage.vectorSpace, point));
  return point + Displacement(vectors, cell);
}

#elif DEFORMATION == ALIGNED_FIELD

INLINE Coordinates
Deform(Stage stage, global const VECTOR * vectors, int3 outputIndex, Coordinates point)
{
  global const VECTOR * own = vectors + PixelOffset(stage.vectorRaster, outputIndex) * DIMENSION;
  return point + LOAD_TRIPLE(own);
}

#endif

// The point for a position in a region of `size`. `points` has those that the stage before left, or is null.
INLINE Coordinates
ApplyStage(Stage                     stage,
           constant Affine *         affines,
           global const VECTOR *     vectors,
           global const COORDINATE * points,
           int3                      size,
           int3                      position)
{
  const int3  index = INT3(stage.firstIndex) + position;
  Coordinates point;
  if (points != 0)
  {
    global const COORDINATE * earlier = points + PixelIndex(position, size) * DIMENSION;
    point = TO_COORDINATES(LOAD_TRIPLE(earlier));
  }
  else
  {
    point = TO_COORDINATES(IndexToPoint(stage.outputSpace, index));
  }
  point = ApplyAffines(stage, affines, 0, stage.affinesBefore, point);
#if DEFORMATION
  point = Deform(stage, vectors, index, point);
#endif
  return ApplyAffines(stage, affines, stage.affinesBefore, stage.affineCount, point);
}

// The continuous indices of a row of the scanned region: of its first pixel, and from there to one past its last.
typedef struct
{
  double3 start;
  double3 span;
} Line;

// `y` and `z` count from the region to compute.
INLINE Line
TraceRow(Stage stage, constant Affine * affines, PhysicalSpace inputSpace, int y, int z)
{
  Coordinates ends[2];
  UNROLL for (int end = 0; end < 2; ++end)
  {
    const int3 position = (int3)(stage.firstScanned + end * stage.scannedCount - stage.firstIndex[0], y, z);
    ends[end] = PointToIndex(inputSpace, convert_double3(ApplyStage(stage, affines, 0, 0, (int3)(0), position)));
  }
  const Line line = { convert_double3(ends[0]), convert_double3(ends[1] - ends[0]) };
  return line;
}

// How far along its scanned row a pixel lies, whose `x` counts from the region to compute.
INLINE double
ShareOfRow(Stage stage, int x)
{
  return (stage.firstIndex[0] + x - stage.firstScanned) / (double)stage.scannedCount;
}

INLINE Coordinates
IndexAlong(Line line, double share)
{
  const double3 index = line.start + share * line.span;
  return TO_COORDINATES((double3)(index.xy, DIMENSION == 3 ? index.z : 0.0));
}
