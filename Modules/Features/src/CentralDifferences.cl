// The GRADIENT of an image of DIMENSION axes, its MAGNITUDE or the LAPLACIAN, whichever is defined, by central
// differences. Follows Offset.cl.
//
// A work-item computes a block of RUN_Y by RUN_Z pixels of one column, which share most of their neighbours. That saves
// conversions to double, each of which costs a GPU as much as several additions.

// The twin of what CentralDifferences.cxx passes.
typedef struct
{
  double weights[3];
  double centreWeight;    // Of the Laplacian.
  double direction[3][3]; // Ignored unless ROTATES.
} Frame;

// The pixels of a block and those around it, and the one at a step from the block's pixel (y, z).
typedef INPUT Around[RUN_Z + 2][RUN_Y + 2][3];
#define AT(dx, dy, dz) around[z + 1 + dz][y + 1 + dy][1 + dx]

#ifdef LAPLACIAN

// Zero, or NaN if either is not finite.
INLINE INPUT
FlawOf(INPUT a, INPUT b)
{
#  if INPUT_IS_FLOAT
  return fma((INPUT)0, a, 0 * b);
#  else
  return 0;
#  endif
}

// In ITK's order. ITK also weighs the rest of the box, with zeros, which turn an infinity there into a NaN.
INLINE void
Compute(OUTPUT result[COMPONENTS], Around around, int y, int z, Frame frame)
{
  INPUT flaw = 0;
  UNROLL for (int row = 0; row < 9; ++row)
  {
    const int dy = row % 3 - 1;
    const int dz = row / 3 - 1;
    if ((dy != 0 || dz != 0) && (dy == 0 || DIMENSION > 1) && (dz == 0 || DIMENSION > 2))
    {
      const INPUT atEnds = FlawOf(AT(-1, dy, dz), AT(1, dy, dz));
      flaw += dy != 0 && dz != 0 ? FlawOf(AT(0, dy, dz), atEnds) : atEnds;
    }
  }
  double sum = 0;
  UNROLL for (int tap = -DIMENSION; tap <= DIMENSION; ++tap)
  {
    const int axis = abs(tap) - 1;
    const int side = tap < 0 ? -1 : 1;
    sum += (tap == 0 ? frame.centreWeight : frame.weights[axis]) *
           AT((axis == 0) * side, (axis == 1) * side, (axis == 2) * side);
  }
  result[0] = flaw == 0 ? OUTPUT_FROM_REAL(sum) : OUTPUT_FROM_REAL(NAN);
}

#else

// `differences` are ITK's derivatives, except that ITK also weighs the centre, with zero. That turns an infinity there
// into a NaN.
INLINE void
Compute(OUTPUT result[COMPONENTS], Around around, int y, int z, Frame frame)
{
  const double centre = AT(0, 0, 0);
  const double differences[3] = { frame.weights[0] * AT(1, 0, 0) - frame.weights[0] * AT(-1, 0, 0),
                                  frame.weights[1] * AT(0, 1, 0) - frame.weights[1] * AT(0, -1, 0),
                                  frame.weights[2] * AT(0, 0, 1) - frame.weights[2] * AT(0, 0, -1) };
#  ifdef MAGNITUDE
  double squares = fma(0.0, centre, differences[0] * differences[0]);
  UNROLL for (int axis = 1; axis < DIMENSION; ++axis)
  {
    squares += differences[axis] * differences[axis];
  }
  result[0] = OUTPUT_FROM_REAL(sqrt(squares));
#  else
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
    result[row] = ROTATES ? (OUTPUT)rotated : gradient[row];
  }
#  endif
}

#endif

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
  Around     around;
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
      OUTPUT result[COMPONENTS];
      Compute(result, around, y, z, frame);
      if (y < stencil.size.y - first.y && z < stencil.size.z - first.z)
      {
        global OUTPUT * const pixel = output + OutputOffset(stencil, first, (int3)(0, y, z), kernelLog) * COMPONENTS;
        UNROLL for (int i = 0; i < COMPONENTS; ++i)
        {
          pixel[i] = result[i];
        }
      }
    }
  }
}
