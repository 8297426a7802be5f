// The forces of ITK's DemonsRegistrationFunction or, if IS_ESM, its ESMDemonsRegistrationFunction, to the last bit.
// The images' pixels are of the types FIXED and MOVING. Follows SquaredLength.cl.

// The values of GRADIENT: the twins of itkcl::DemonsGradient.
#define OF_BOTH 0
#define OF_FIXED 1
#define OF_WARPED 2
#define OF_MAPPED 3

#define SMALLEST_DENOMINATOR 1e-9

// ESM marks with this a pixel that maps outside the moving image, and takes any that has this value for one.
#define OUTSIDE MOVING_HIGHEST

// The twin of Force in Demons.cxx.
typedef struct
{
  double fixedSpacing[3];
  double halfInverseSpacing[3];
  double movingSpacing[3];
  double fixedDirection[3][3];
  double movingInverseDirection[3][3];
  double normalizer; // Not positive if steps have no limit.
  double smallestDifference;
} Force;

DEFINE_LINEAR(InterpolateMoving, MOVING, 1)

INLINE double3
Rotate(const double columns[3][3], double3 vector)
{
  const double3 sum = DOUBLE3(columns[0]) * vector.x + DOUBLE3(columns[1]) * vector.y;
  return DIMENSION == 3 ? sum + DOUBLE3(columns[2]) * vector.z : sum;
}

#define COMPONENT(v, axis) ((axis) == 0 ? (v).x : (axis) == 1 ? (v).y : (v).z)
#define GRADIENT_OF(slope) (double3)(slope(0), slope(1), DIMENSION == 3 ? slope(2) : 0.0)

INLINE OFFSET
Stride(Raster raster, int axis)
{
  return axis == 0 ? 1 : axis == 1 ? RowStride(raster) : SliceStride(raster);
}

// Zero on the faces.
INLINE double
FixedSlope(int axis, global const FIXED * pixels, OFFSET offset, int3 index, Raster raster, Force force)
{
  const bool   isInner = (COMPONENT(index, axis) > raster.first[axis]) & (COMPONENT(index, axis) < raster.last[axis]);
  const OFFSET stride = isInner ? Stride(raster, axis) : 0;
  const double slope =
    ((double)pixels[offset + stride] - (double)pixels[offset - stride]) * force.halfInverseSpacing[axis];
  return isInner ? slope : 0;
}

typedef JOIN(MOVING, 2) Neighbors;

// Those before and after a pixel. They are all loaded before WarpedSlope() branches on any.
INLINE Neighbors
WarpedNeighbors(int axis, global const MOVING * pixels, OFFSET offset, int3 index, Raster raster)
{
  const OFFSET stride = Stride(raster, axis);
  return (Neighbors)(COMPONENT(index, axis) > raster.first[axis] ? pixels[offset - stride] : OUTSIDE,
                     COMPONENT(index, axis) < raster.last[axis] ? pixels[offset + stride] : OUTSIDE);
}

// One-sided where a neighbour is missing.
INLINE double
WarpedSlope(int axis, const Neighbors neighbors[3], MOVING own, Force force)
{
  const MOVING before = neighbors[axis].x;
  const MOVING after = neighbors[axis].y;
  if (before != OUTSIDE && after != OUTSIDE)
  {
    return ((double)after - (double)before) * force.halfInverseSpacing[axis];
  }
  if (before == after)
  {
    return 0;
  }
  return ((double)(after == OUTSIDE ? own : after) - (double)(before == OUTSIDE ? own : before)) /
         force.fixedSpacing[axis];
}

// Over a pixel's length along a physical axis, and zero if that leaves the image.
INLINE double
MappedSlope(int axis, global const MOVING * moving, double3 point, Placement placement, Force force)
{
  const double  reach = 0.5 * force.movingSpacing[axis];
  const double3 step = (double3)(axis == 0 ? reach : 0, axis == 1 ? reach : 0, axis == 2 ? reach : 0);
  const double3 before = PointToIndex(placement.space, point - step);
  const double3 after = PointToIndex(placement.space, point + step);
  const double  distance = (COMPONENT(point, axis) + reach) - (COMPONENT(point, axis) - reach);
  if (!(IsInside(placement.raster, before) && IsInside(placement.raster, after) && distance > 10 * DBL_EPSILON))
  {
    return 0;
  }
  return (InterpolateMoving(moving, placement.raster, after, 0) -
          InterpolateMoving(moving, placement.raster, before, 0)) /
         distance;
}

// ITK's guards against noise, which let a NaN pass.
INLINE bool
IsNegligible(double difference, double denominator, Force force)
{
  return fabs(difference) < force.smallestDifference || denominator < SMALLEST_DENOMINATOR;
}

#if IS_ESM

GROUP_KERNEL void
WarpMoving(FieldTiles tiles,
           Placement  ofFixed,
           global const MOVING * restrict moving,
           Placement ofMoving,
           global const FIELD * restrict field,
           global MOVING * restrict warped)
{
  FOR_EACH_INDEX(index, tiles)
  {
    const OFFSET       offset = PixelOffset(ofFixed.raster, index);
    const Displacement vector = LoadVector(field, offset);
    const double3      place = PointToIndex(ofMoving.space, DisplacedPoint(ofFixed.space, index, vector));
    warped[offset] = IsInside(ofMoving.raster, place)
                       ? MOVING_FROM_REAL(InterpolateMoving(moving, ofMoving.raster, place, 0))
                       : OUTSIDE;
  }
}

// `gradient` is twice the mean of those in use, along the fixed image's axes.
INLINE Displacement
UpdateFor(double difference, double3 gradient, Force force)
{
  const double3 rotated = Rotate(force.fixedDirection, gradient);
  const double  damping = force.normalizer > 0 ? difference * difference / force.normalizer : 0;
  const double  denominator = SquaredNorm(rotated) + damping;
  return IsNegligible(difference, denominator, force) ? (Displacement)(0)
                                                      : TO_DISPLACEMENT(2 * difference / denominator * rotated);
}

#else

INLINE Displacement
UpdateFor(double difference, double3 gradient, Force force)
{
  const double denominator = difference * difference / force.normalizer + SquaredNorm(gradient);
  return IsNegligible(difference, denominator, force) ? (Displacement)(0)
                                                      : TO_DISPLACEMENT(difference * gradient / denominator);
}

#endif

// Writes the update or, if it `adds`, the updated field, which may replace the old. Only ESM has a `warped` image.
// Totals the squared differences in x, the squared updates in y, and the pixels that map inside in z.
GROUP_KERNEL void
ApplyForces(FieldTiles tiles,
            global Accumulator * restrict totals,
            global const FIXED * restrict fixed,
            Placement ofFixed,
            global const MOVING * restrict moving,
            Placement ofMoving,
            global const MOVING * restrict warped,
            global const FIELD * field,
            Force                force,
            int                  adds,
            global FIELD *       output)
{
  local Accumulator scratch[GROUP_SIZE];
  Accumulator       own = 0;
  const bool        readsField = adds || !IS_ESM || GRADIENT == OF_MAPPED;
  FOR_EACH_INDEX(index, tiles)
  {
#define FIXED_SLOPE(axis) FixedSlope(axis, fixed, offset, index, ofFixed.raster, force)
#define WARPED_SLOPE(axis) WarpedSlope(axis, neighbors, warpedValue, force)
#define MAPPED_SLOPE(axis) MappedSlope(axis, moving, point, ofMoving, force)
    const OFFSET       offset = PixelOffset(ofFixed.raster, index);
    const Displacement vector = readsField ? LoadVector(field, offset) : (Displacement)(0);
    const double       fixedValue = fixed[offset];
    const double3      point = DisplacedPoint(ofFixed.space, index, vector);
    Displacement       update = 0;
#if IS_ESM
    const MOVING warpedValue = warped[offset];
    Neighbors    neighbors[3];
    UNROLL for (int axis = 0; axis < DIMENSION; ++axis)
    {
      neighbors[axis] = WarpedNeighbors(axis, warped, offset, index, ofFixed.raster);
    }
    const double3 ofFixedAxes = GRADIENT_OF(FIXED_SLOPE);
    const double3 ofWarped = GRADIENT_OF(WARPED_SLOPE);
    if (warpedValue != OUTSIDE)
    {
      const double  difference = fixedValue - (double)warpedValue;
      const double3 gradient = GRADIENT == OF_BOTH    ? ofFixedAxes + ofWarped
                               : GRADIENT == OF_FIXED ? 2 * ofFixedAxes
                               : GRADIENT == OF_WARPED
                                 ? 2 * ofWarped
                                 : 2 * Rotate(force.movingInverseDirection, GRADIENT_OF(MAPPED_SLOPE));
      update = UpdateFor(difference, gradient, force);
      own.xyz += (double3)(difference * difference, SquaredLength(convert_double3(update)), 1.0);
    }
#else
    const double3 ofFixedAxes = GRADIENT_OF(FIXED_SLOPE);
    const double3 place = PointToIndex(ofMoving.space, point);
    if (IsInside(ofMoving.raster, place))
    {
      const double  difference = fixedValue - InterpolateMoving(moving, ofMoving.raster, place, 0);
      const double3 gradient =
        GRADIENT == OF_FIXED ? Rotate(force.fixedDirection, ofFixedAxes) : GRADIENT_OF(MAPPED_SLOPE);
      update = UpdateFor(difference, gradient, force);
      const double3 squares = convert_double3(update * update);
      own.xyz += (double3)(difference * difference, SUM_OF_COMPONENTS(squares), 1.0);
    }
#endif
    StoreVector(output, offset, adds ? vector + update : update);
  }
  StoreGroupTotals(totals, own, scratch);
}
