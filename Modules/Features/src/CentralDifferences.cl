// The gradient of an image of DIMENSION axes, or its MAGNITUDE, by central differences. Follows Offset.cl.
//
// A work-item computes a block of RUN_Y by RUN_Z pixels of one column, which share most of their neighbours. That saves
// conversions to double, each of which costs a GPU as much as several additions.

// The twin of what CentralDifferences.cxx passes.
typedef struct
{
  double weights[3];
  double direction[3][3]; // Ignored unless ROTATES.
} Frame;

// `differences` are ITK's derivatives, except that ITK also weighs the centre, with zero. That turns an infinity there
// into a NaN.
INLINE void
StoreResult(global OUTPUT * restrict output, OFFSET offset, const double differences[3], double centre, Frame frame)
{
#if MAGNITUDE
  double squares = fma(0.0, centre, differences[0] * differences[0]);
  UNROLL for (int axis = 1; axis < DIMENSION; ++axis)
  {
    squares += differences[axis] * differences[axis];
  }
  output[offset] = OUTPUT_FROM_REAL(sqrt(squares));
#else
  OUTPUT gradient[DIMENSION];
  UNROLL for (int axis = 0; axis < DIMENSION; ++axis)
  {
    gradient[axis] = fma(0.0, centre, 0.0) + differences[axis];
  }
  UNROLL for (int row = 0; row < DIMENSION; ++row)
  {
    double rotated = 0;
    UNROLL for (int axis = 0; axis < DIMENSION; ++axis)
    {
      rotated += frame.direction[row][axis] * gradient[axis];
    }
    (output + offset * DIMENSION)[row] = ROTATES ? (OUTPUT)rotated : gradient[row];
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
  const uint item = get_local_id(0);
  const int3 first = TileOrigin(stencil) + (int3)((int)(item % WIDTH), (int)(item / WIDTH * RUN_Y), 0);
  if (!IsInRegion(stencil, first))
  {
    return;
  }

  // All loads come first, so that they are in flight together. The compiler drops those that nothing uses.
  const int3 corner = first + stencil.inputStart.xyz - 1;
  INPUT      around[RUN_Z + 2][RUN_Y + 2][3];
  UNROLL for (int z = 0; z < RUN_Z + 2; ++z)
  {
    UNROLL for (int y = 0; y < RUN_Y + 2; ++y)
    {
      UNROLL for (int x = 0; x < 3; ++x)
      {
        around[z][y][x] = input[NearestOffset(corner.x + x, corner.y + y, corner.z + z, stencil.inputSize)];
      }
    }
  }

  UNROLL for (int z = 0; z < RUN_Z; ++z)
  {
    UNROLL for (int y = 0; y < RUN_Y; ++y)
    {
#define WEIGHTED(axis, dx, dy, dz) (frame.weights[axis] * around[z + 1 + dz][y + 1 + dy][1 + dx])
      const double differences[3] = { WEIGHTED(0, 1, 0, 0) - WEIGHTED(0, -1, 0, 0),
                                      WEIGHTED(1, 0, 1, 0) - WEIGHTED(1, 0, -1, 0),
                                      WEIGHTED(2, 0, 0, 1) - WEIGHTED(2, 0, 0, -1) };
      if (y < stencil.size.y - first.y && z < stencil.size.z - first.z)
      {
        const OFFSET offset = OutputOffset(stencil, first, (int3)(0, y, z), kernelLog);
        StoreResult(output, offset, differences, around[z + 1][y + 1][1], frame);
      }
    }
  }
}
