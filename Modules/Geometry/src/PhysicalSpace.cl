// Indices, continuous indices and physical points, in the arithmetic of itk::ImageBase and itk::ImageFunction.
// Indices are ITK's own, not relative to a buffer. In two dimensions every z is zero.
//
//   DIMENSION   2 or 3
//   COORDINATE  the type of a continuous index: float or double
//   OFFSET      optionally uint, which is much faster, if no image has 2^32 elements

#ifndef OFFSET
#  define OFFSET ulong
#endif

typedef JOIN(COORDINATE, 3) Coordinates;
#define TO_COORDINATES JOIN(convert_, JOIN(COORDINATE, 3))

#define DOUBLE3(array) ((double3)((array)[0], (array)[1], (array)[2]))
#define INT3(array) ((int3)((array)[0], (array)[1], (array)[2]))

// The twin of itkcl::PhysicalSpace.
typedef struct
{
  double origin[3];
  double indexToPoint[3][3];
  double pointToIndex[3][3];
} PhysicalSpace;

// The twin of itkcl::Raster.
typedef struct
{
  double lowerEdge[3];
  double upperEdge[3];
  int    first[3];
  int    last[3];
  int    firstHeld[3];
  int    heldSize[3];
} Raster;

// TransformIndexToPhysicalPoint
INLINE double3
IndexToPoint(PhysicalSpace space, int3 index)
{
  double3 point = DOUBLE3(space.origin) + DOUBLE3(space.indexToPoint[0]) * (double)index.x;
  point += DOUBLE3(space.indexToPoint[1]) * (double)index.y;
  return DIMENSION == 3 ? point + DOUBLE3(space.indexToPoint[2]) * (double)index.z : (double3)(point.xy, 0.0);
}

// TransformPhysicalPointToContinuousIndex
INLINE Coordinates
PointToIndex(PhysicalSpace space, double3 point)
{
  const double3 offset = point - DOUBLE3(space.origin);
  const double3 index = DOUBLE3(space.pointToIndex[0]) * offset.x + DOUBLE3(space.pointToIndex[1]) * offset.y;
  return TO_COORDINATES(DIMENSION == 3 ? index + DOUBLE3(space.pointToIndex[2]) * offset.z : (double3)(index.xy, 0.0));
}

// IsInsideBuffer: false for a NaN.
INLINE bool
IsInside(Raster raster, Coordinates index)
{
  const Coordinates lower = TO_COORDINATES(DOUBLE3(raster.lowerEdge));
  const Coordinates upper = TO_COORDINATES(DOUBLE3(raster.upperEdge));
  return (index.x >= lower.x) & (index.x < upper.x) & (index.y >= lower.y) & (index.y < upper.y) &
         (DIMENSION == 2 || ((index.z >= lower.z) & (index.z < upper.z)));
}

// In pixels, from one held row or slice to the next.
INLINE OFFSET
RowStride(Raster raster)
{
  return (uint)raster.heldSize[0];
}

INLINE OFFSET
SliceStride(Raster raster)
{
  return DIMENSION == 3 ? RowStride(raster) * (uint)raster.heldSize[1] : 0;
}

// How many held pixels precede the one at an index. The terms may wrap; the second is the same for every index.
INLINE OFFSET
PixelOffset(Raster raster, int3 index)
{
  const OFFSET row = RowStride(raster);
  const OFFSET slice = SliceStride(raster);
  return (index.x + index.y * row + index.z * slice) -
         (raster.firstHeld[0] + raster.firstHeld[1] * row + raster.firstHeld[2] * slice);
}

// GPUs convert to and from double at a quarter of the rate at which they add, so these two only add. In a sum with
// 1.5 * 2^52, the low bits are the nearest integer.
INLINE int
NearestEven(double x)
{
  return (int)as_long(x + 0x1.8p52);
}

INLINE double
IntegerToDouble(int n)
{
  return as_double(upsample(0x43300000u, (uint)n ^ 0x80000000u)) - (0x1p52 + 0x1p31);
}

// itk::Math's Floor and Round, which on x86 round a doubled value to even. So a value within a rounding error of a tie
// may count as one. For magnitudes below 2^30.
INLINE int
FloorDouble(double x)
{
  return NearestEven(fma(x, 2.0, -0.5)) >> 1;
}

#if COORDINATE_BYTES == 8
#  define FLOOR_COORDINATE(x) FloorDouble(x)
#  define ROUND_COORDINATE(x) (NearestEven(fma((x), 2.0, 0.5)) >> 1)
#  define INTEGER_TO_COORDINATE(n) IntegerToDouble(n)
#else
#  define FLOOR_COORDINATE(x) (convert_int_rte(2.0f * (x) - 0.5f) >> 1)
#  define ROUND_COORDINATE(x) (convert_int_rte(2.0f * (x) + 0.5f) >> 1)
#  define INTEGER_TO_COORDINATE(n) ((float)(n))
#endif

INLINE int3
FloorIndex(Coordinates index)
{
  return (int3)(FLOOR_COORDINATE(index.x), FLOOR_COORDINATE(index.y), DIMENSION == 3 ? FLOOR_COORDINATE(index.z) : 0);
}

INLINE int3
RoundIndex(Coordinates index)
{
  return (int3)(ROUND_COORDINATE(index.x), ROUND_COORDINATE(index.y), DIMENSION == 3 ? ROUND_COORDINATE(index.z) : 0);
}

INLINE Coordinates
ToContinuous(int3 index)
{
  return (Coordinates)(INTEGER_TO_COORDINATE(index.x), INTEGER_TO_COORDINATE(index.y), INTEGER_TO_COORDINATE(index.z));
}
