// The gradient of an image of DIMENSION axes, or its MAGNITUDE, by central differences. Follows Stencil.cl.
//
// A work-item walks a RUN of pixels along RUN_AXIS, and keeps its neighbours on that axis in registers. Those on the
// other axes are its neighbouring work-items' pixels, so they come from the cache.

// The twin of what CentralDifferences.cxx passes.
typedef struct
{
  double weights[3];
  double direction[3][3]; // Ignored unless ROTATES.
} Frame;

#define UNIT(axis) ((int3)((axis) == 0, (axis) == 1, (axis) == 2))

// ITK's operator weighs the centre with zero, which makes a NaN of an infinity there.
INLINE double
Derivative(double before, double centre, double after, double weight)
{
  return fma(0.0, centre, 0.0) - weight * before + weight * after;
}

INLINE void
StoreResult(global OUTPUT * restrict output, long index, const double gradient[DIMENSION], Frame frame)
{
#if MAGNITUDE
  double squares = gradient[0] * gradient[0];
  UNROLL for (int axis = 1; axis < DIMENSION; ++axis)
  {
    squares += gradient[axis] * gradient[axis];
  }
  output[index] = OUTPUT_FROM_REAL(sqrt(squares));
#else
  UNROLL for (int row = 0; row < DIMENSION; ++row)
  {
    double rotated = 0;
    UNROLL for (int axis = 0; axis < DIMENSION; ++axis)
    {
      rotated += frame.direction[row][axis] * (OUTPUT)gradient[axis];
    }
    output[index * DIMENSION + row] = ROTATES ? rotated : gradient[row];
  }
#endif
}

GROUP_KERNEL void
CentralDifferences(global const INPUT * restrict input,
                   global OUTPUT * restrict output,
                   Stencil   stencil,
                   Frame     frame,
                   KernelLog kernelLog)
{
  const int3 item = Unflatten(get_local_id(0), (int3)(ITEMS_X, ITEMS_Y, 1));
  const int3 first = TileOrigin(stencil) + item * (1 + (RUN - 1) * UNIT(RUN_AXIS));
  if (!IsInRegion(stencil, first))
  {
    return;
  }

  // All loads come first, so that they are in flight together.
  INPUT line[RUN + 2];
  INPUT sides[RUN][DIMENSION][2];
  UNROLL for (int k = 0; k < RUN + 2; ++k)
  {
    line[k] = input[NearestInputIndex(stencil, first + (k - 1) * UNIT(RUN_AXIS))];
  }
  UNROLL for (int k = 0; k < RUN; ++k)
  {
    const int3 position = first + k * UNIT(RUN_AXIS);
    UNROLL for (int axis = 0; axis < DIMENSION; ++axis)
    {
      sides[k][axis][0] = axis == RUN_AXIS ? line[k] : input[NearestInputIndex(stencil, position - UNIT(axis))];
      sides[k][axis][1] = axis == RUN_AXIS ? line[k + 2] : input[NearestInputIndex(stencil, position + UNIT(axis))];
    }
  }

  UNROLL for (int k = 0; k < RUN; ++k)
  {
    const int3 position = first + k * UNIT(RUN_AXIS);
    double     gradient[DIMENSION];
    UNROLL for (int axis = 0; axis < DIMENSION; ++axis)
    {
      gradient[axis] = Derivative(sides[k][axis][0], line[k + 1], sides[k][axis][1], frame.weights[axis]);
    }
    if (IsInRegion(stencil, position))
    {
      StoreResult(output, OutputIndex(stencil, position, kernelLog), gradient, frame);
    }
  }
}
