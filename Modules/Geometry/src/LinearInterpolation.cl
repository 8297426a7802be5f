// ITK's two linear interpolators, to the last bit. Follows PhysicalSpace.cl.
//
// The pixels' type is a macro's argument, so that one program can read images of several types:
//
//   DEFINE_LINEAR(Moving, short, 1)            double Moving(pixels, raster, index, component)
//   DEFINE_VECTOR_LINEAR(Field, float, double) double3 Field(vectors, raster, index)
//
// The index must be one for which IsInside() holds.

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

// Where ITK's interpolators that extend a field's edge read; a NaN goes to the first pixel. It is the floor that they
// clamp, which keeps an index that is a rounding error below the first.
#if COORDINATE_BYTES == 8
INLINE double3
ClampedIndex(Raster raster, double3 index)
{
  const int3    first = INT3(raster.first);
  const int3    last = INT3(raster.last);
  const double3 near = fmin(fmax(index, ToContinuous(first - 1)), ToContinuous(last));
  const int3    base = FloorIndex(near);
  const double3 unlessAbove = select(near, ToContinuous(first), convert_long3(base < first));
  return select(unlessAbove, ToContinuous(last), convert_long3(base == last));
}
#endif

// VectorLinearInterpolateImageFunction, for vectors of DIMENSION components of `Type`. Its sums are of type `Sum`:
// double, but WarpImageFilter interpolates its field likewise with sums of the field's type.
//
// ITK skips the corners without weight, and those after the weights have reached 1. Here they are loaded all the same,
// since a branch around each load would make it wait for the one before.
#define DEFINE_VECTOR_LINEAR(Name, Type, Sum)                                                                          \
  INLINE double3 Name(global const Type * vectors, Raster raster, Coordinates index)                                   \
  {                                                                                                                    \
    const int3        base = FloorIndex(index);                                                                        \
    const Coordinates fraction = index - ToContinuous(base);                                                           \
    const int3        low = max(base, INT3(raster.first));                                                             \
    const int3        steps = (min(base + 1, INT3(raster.last)) > low) & convert_int3(fraction != 0);                  \
    const long        row = (long)raster.heldSize[0] * DIMENSION;                                                      \
    const long3 strides = (long3)(steps.x ? DIMENSION : 0, steps.y ? row : 0, steps.z ? row * raster.heldSize[1] : 0); \
    global const Type * lowest = vectors + PixelOffset(raster, low) * DIMENSION;                                       \
    Type                values[8][3];                                                                                  \
    UNROLL for (int corner = 0; corner < 1 << DIMENSION; ++corner)                                                     \
    {                                                                                                                  \
      global const Type * pixel =                                                                                      \
        lowest + (corner & 4 ? strides.z : 0) + (corner & 2 ? strides.y : 0) + (corner & 1 ? strides.x : 0);           \
      UNROLL for (int axis = 0; axis < DIMENSION; ++axis)                                                              \
      {                                                                                                                \
        values[corner][axis] = pixel[axis];                                                                            \
      }                                                                                                                \
    }                                                                                                                  \
    Sum    sums[3] = { 0, 0, 0 };                                                                                      \
    double total = 0;                                                                                                  \
    UNROLL for (int corner = 0; corner < 1 << DIMENSION; ++corner)                                                     \
    {                                                                                                                  \
      const COORDINATE weight = CornerWeight(fraction, corner);                                                        \
      const bool       counts = (weight != 0) & (total != 1);                                                          \
      UNROLL for (int axis = 0; axis < DIMENSION; ++axis)                                                              \
      {                                                                                                                \
        sums[axis] += weight * (COORDINATE)(counts ? values[corner][axis] : 0);                                        \
      }                                                                                                                \
      total += counts ? weight : 0;                                                                                    \
    }                                                                                                                  \
    return (double3)((double)sums[0], (double)sums[1], (double)sums[2]);                                               \
  }
