// ITK's two linear interpolators, to the last bit. Follows PhysicalSpace.cl.
//
// The pixels' type is a macro's argument, so that one program can read images of several types:
//
//   DEFINE_LINEAR(Moving, short, 1)            double Moving(pixels, raster, index, component)
//   DEFINE_VECTOR_LINEAR(Field, float, double) double3 Field(vectors, cell)
//
// An index must be one for which IsInside() holds, except in ExtendedVectorCell().

// The pixels around a continuous index. Along an axis on which it has no step, the cell is one pixel thick.
typedef struct
{
  OFFSET  offset; // Of the lowest corner.
  bool    stepsX, stepsY, stepsZ;
  double3 fraction;
} Cell;

INLINE Cell
CellAround(Raster raster, Coordinates index)
{
  const int3        base = max(FloorIndex(index), INT3(raster.first));
  const Coordinates fraction = index - ToContinuous(base);
  const Cell        cell = { PixelOffset(raster, base),
                             (fraction.x > 0) & (base.x < raster.last[0]),
                             (fraction.y > 0) & (base.y < raster.last[1]),
                             DIMENSION == 3 && ((fraction.z > 0) & (base.z < raster.last[2])),
                             convert_double3(fraction) };
  return cell;
}

// Without a step `low` stays as it is, even if it is infinite.
INLINE double
Blend(double low, double high, double fraction, bool steps)
{
  return steps ? low + (high - low) * fraction : low;
}

// The corners are (x, y) = (0, 0), (1, 0), (0, 1) and (1, 1).
INLINE double
BlendSquare(Cell cell, double4 corners)
{
  return Blend(Blend(corners.s0, corners.s1, cell.fraction.x, cell.stepsX),
               Blend(corners.s2, corners.s3, cell.fraction.x, cell.stepsX),
               cell.fraction.y,
               cell.stepsY);
}

// LinearInterpolateImageFunction, for one of the `components` of pixels of `Type`.
#define DEFINE_LINEAR(Name, Type, components)                                                                  \
  INLINE double JOIN(Name, InSlice)(global const Type * pixels, OFFSET offset, Raster raster, Cell cell)       \
  {                                                                                                            \
    global const Type * low = pixels + offset * (components);                                                  \
    global const Type * high = pixels + (offset + (cell.stepsY ? RowStride(raster) : 0)) * (components);       \
    const Type          lowNext = cell.stepsX ? low[components] : 0;                                           \
    const Type          highNext = cell.stepsX ? high[components] : 0;                                         \
    return BlendSquare(cell, (double4)((double)*low, (double)lowNext, (double)*high, (double)highNext));       \
  }                                                                                                            \
                                                                                                               \
  INLINE double Name(global const Type * pixels, Raster raster, Coordinates index, int component)              \
  {                                                                                                            \
    const Cell   cell = CellAround(raster, index);                                                             \
    const OFFSET above = cell.offset + SliceStride(raster);                                                    \
    const double low = JOIN(Name, InSlice)(pixels + component, cell.offset, raster, cell);                     \
    return cell.stepsZ                                                                                         \
             ? Blend(low, JOIN(Name, InSlice)(pixels + component, above, raster, cell), cell.fraction.z, true) \
             : low;                                                                                            \
  }

// The weight of a corner, whose bits say along which axes it is the upper one.
INLINE COORDINATE
CornerWeight(Coordinates fraction, int corner)
{
  COORDINATE weight = (corner & 1) != 0 ? fraction.x : 1.0 - fraction.x;
  weight *= (corner & 2) != 0 ? fraction.y : 1.0 - fraction.y;
  if (DIMENSION == 3)
  {
    weight *= (corner & 4) != 0 ? fraction.z : 1.0 - fraction.z;
  }
  return weight;
}

// As Cell, for vectors of DIMENSION components. It counts in components, and a missing step is zero.
typedef struct
{
  OFFSET      offset;
  OFFSET      stepX, stepY, stepZ;
  Coordinates fraction;
} VectorCell;

INLINE VectorCell
MakeVectorCell(Raster raster, int3 base, Coordinates fraction)
{
  const int3       low = max(base, INT3(raster.first));
  const VectorCell cell = {
    PixelOffset(raster, low) * DIMENSION,
    (base.x == low.x) & (base.x < raster.last[0]) & (fraction.x != 0) ? DIMENSION : 0,
    (base.y == low.y) & (base.y < raster.last[1]) & (fraction.y != 0) ? RowStride(raster) * DIMENSION : 0,
    (base.z == low.z) & (base.z < raster.last[2]) & (fraction.z != 0) ? SliceStride(raster) * DIMENSION : 0,
    fraction
  };
  return cell;
}

INLINE VectorCell
VectorCellAround(Raster raster, Coordinates index)
{
  const int3 base = FloorIndex(index);
  return MakeVectorCell(raster, base, index - ToContinuous(base));
}

// Along one axis of a field whose edge repeats; a NaN goes to the first pixel. It is the floor that ITK clamps, which
// keeps an index that is a rounding error below the first.
INLINE int
ClampedFloor(Raster raster, int axis, double index, double * fraction)
{
  const int  base = FloorDouble(index);
  const bool isBelow = !(index >= raster.lowerEdge[axis]) | (base < raster.first[axis]);
  const bool isAbove = (index >= raster.upperEdge[axis]) | (!isBelow & (base >= raster.last[axis]));
  *fraction = isBelow | isAbove ? 0 : index - IntegerToDouble(base);
  return isAbove ? raster.last[axis] : (isBelow ? raster.first[axis] : base);
}

// For any index, in a field whose edge repeats.
INLINE VectorCell
ExtendedVectorCell(Raster raster, double3 index)
{
  double     x, y, z = 0;
  const int3 base = (int3)(ClampedFloor(raster, 0, index.x, &x),
                           ClampedFloor(raster, 1, index.y, &y),
                           DIMENSION == 3 ? ClampedFloor(raster, 2, index.z, &z) : 0);
  return MakeVectorCell(raster, base, TO_COORDINATES((double3)(x, y, z)));
}

INLINE OFFSET
CornerOffset(VectorCell cell, int corner)
{
  return cell.offset + (corner & 4 ? cell.stepZ : 0) + (corner & 2 ? cell.stepY : 0) + (corner & 1 ? cell.stepX : 0);
}

// VectorLinearInterpolateImageFunction, for vectors of DIMENSION components of `Type`. Its sums are of type `Sum`:
// double, but WarpImageFilter interpolates its field likewise with sums of the field's type. If NameScaled() `scales`,
// it multiplies the vectors by `factor` first.
//
// ITK skips the corners without weight, and those after the weights have reached 1. Here they are loaded all the same,
// since a branch around each load would make it wait for the one before.
#define DEFINE_VECTOR_LINEAR(Name, Type, Sum)                                                               \
  INLINE double3 JOIN(Name, Scaled)(global const Type * vectors, VectorCell cell, bool scales, Type factor) \
  {                                                                                                         \
    Type values[8][3];                                                                                      \
    UNROLL for (int corner = 0; corner < 1 << DIMENSION; ++corner)                                          \
    {                                                                                                       \
      global const Type * pixel = vectors + CornerOffset(cell, corner);                                     \
      UNROLL for (int axis = 0; axis < DIMENSION; ++axis)                                                   \
      {                                                                                                     \
        values[corner][axis] = scales ? pixel[axis] * factor : pixel[axis];                                 \
      }                                                                                                     \
    }                                                                                                       \
    double sums[3] = { 0, 0, 0 };                                                                           \
    double total = 0;                                                                                       \
    bool   isComplete = false;                                                                              \
    UNROLL for (int corner = 0; corner < 1 << DIMENSION; ++corner)                                          \
    {                                                                                                       \
      const COORDINATE weight = CornerWeight(cell.fraction, corner);                                        \
      const bool       counts = (weight != 0) & !isComplete;                                                \
      UNROLL for (int axis = 0; axis < DIMENSION; ++axis)                                                   \
      {                                                                                                     \
        sums[axis] = (Sum)(sums[axis] + weight * (COORDINATE)(counts ? values[corner][axis] : 0));          \
      }                                                                                                     \
      total += weight;                                                                                      \
      isComplete |= total == 1;                                                                             \
    }                                                                                                       \
    return DOUBLE3(sums);                                                                                   \
  }                                                                                                         \
                                                                                                            \
  INLINE double3 Name(global const Type * vectors, VectorCell cell)                                         \
  {                                                                                                         \
    return JOIN(Name, Scaled)(vectors, cell, false, 1);                                                     \
  }
