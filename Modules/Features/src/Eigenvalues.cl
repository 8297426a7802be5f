// The eigenvalues of a symmetric matrix of DIMENSION 2 or 3, by the QR algorithm with Wilkinson's shift, in REAL.
//
// A closed form would be cheaper. But callers branch on the signs and the order of eigenvalues that can be equal but
// for rounding, so each operation here rounds as it does in Eigen's solver, which ITK calls.

#if REAL_BYTES == 4
#  define REAL_EPSILON FLT_EPSILON
#  define REAL_TINY FLT_MIN
#  define DIVIDE(a, b) DIVIDE_FLOATS(a, b)
#  define ROOT(x) SQRT_FLOAT(x)
#else
#  define REAL_EPSILON DBL_EPSILON
#  define REAL_TINY DBL_MIN
#  define DIVIDE(a, b) ((a) / (b))
#  define ROOT(x) sqrt(x)
#endif

// Finite matrices converge in a handful.
#define MOST_STEPS (30 * DIMENSION)

// Two neighbours on the diagonal of a tridiagonal matrix, and the element that couples them.
typedef struct
{
  REAL upper;
  REAL lower;
  REAL coupling;
} Block;

typedef struct
{
  REAL cosine;
  REAL sine;
} Rotation;

INLINE bool
IsDecoupled(Block block)
{
  const REAL magnified = block.coupling * (1 / REAL_EPSILON);
  return fabs(block.coupling) < REAL_TINY || magnified * magnified <= fabs(block.upper) + fabs(block.lower);
}

// The block's eigenvalue that is nearer to its lower element.
INLINE REAL
WilkinsonShift(Block block)
{
  const REAL halfGap = (block.upper - block.lower) / 2;
  if (halfGap == 0)
  {
    return block.lower - fabs(block.coupling);
  }
  const REAL larger = fmax(fabs(halfGap), fabs(block.coupling));
  const REAL ratio = DIVIDE(fmin(fabs(halfGap), fabs(block.coupling)), larger);
  const REAL divisor = halfGap + copysign(larger * ROOT(1 + ratio * ratio), halfGap);
  const REAL square = block.coupling * block.coupling;
  return block.lower -
         (square == 0 ? DIVIDE(block.coupling, DIVIDE(divisor, block.coupling)) : DIVIDE(square, divisor));
}

// Turns (kept, removed) onto the first axis. `removed` is not zero.
INLINE Rotation
GivensRotation(REAL kept, REAL removed)
{
  const bool     isShallow = fabs(kept) > fabs(removed);
  const REAL     larger = isShallow ? kept : removed;
  const REAL     ratio = DIVIDE(isShallow ? removed : kept, larger);
  const REAL     major = DIVIDE(1, copysign(ROOT(1 + ratio * ratio), larger));
  const Rotation rotation = { isShallow ? major : ratio * major, isShallow ? -ratio * major : -major };
  return rotation;
}

INLINE Block
Rotate(Block block, Rotation rotation)
{
  const REAL  c = rotation.cosine;
  const REAL  s = rotation.sine;
  const REAL  topLeft = c * block.upper - s * block.coupling;
  const REAL  topRight = c * block.coupling - s * block.lower;
  const REAL  bottomLeft = s * block.upper + c * block.coupling;
  const REAL  bottomRight = s * block.coupling + c * block.lower;
  const Block rotated = { c * topLeft - s * topRight,
                          s * bottomLeft + c * bottomRight,
                          c * bottomLeft - s * bottomRight };
  return rotated;
}

#if DIMENSION == 3

// Splits off one eigenvalue, and returns the block that holds the other two.
INLINE Block
Deflate(const REAL matrix[6], REAL * eigenvalue)
{
  // Two blocks that share the middle of the diagonal. A reflection makes the matrix tridiagonal.
  Block top = { matrix[0], matrix[3], matrix[1] };
  Block bottom = { matrix[3], matrix[5], matrix[4] };
  if (matrix[2] * matrix[2] > REAL_TINY)
  {
    top.coupling = ROOT(matrix[1] * matrix[1] + matrix[2] * matrix[2]);
    const REAL inverse = DIVIDE(1, top.coupling);
    const REAL cosine = matrix[1] * inverse;
    const REAL sine = matrix[2] * inverse;
    const REAL change = 2 * cosine * matrix[4] + sine * (matrix[5] - matrix[3]);
    top.lower = bottom.upper = matrix[3] + sine * change;
    bottom.lower -= sine * change;
    bottom.coupling -= cosine * change;
  }

  for (int step = 0; step < MOST_STEPS && !IsDecoupled(top) && !IsDecoupled(bottom); ++step)
  {
    const Rotation first = GivensRotation(top.upper - WilkinsonShift(bottom), top.coupling);
    const REAL     bulge = -first.sine * bottom.coupling;
    top = Rotate(top, first);
    bottom.upper = top.lower;
    bottom.coupling *= first.cosine;
    if (bulge != 0)
    {
      const Rotation second = GivensRotation(top.coupling, bulge);
      bottom = Rotate(bottom, second);
      top.lower = bottom.upper;
      top.coupling = second.cosine * top.coupling - second.sine * bulge;
    }
  }
  const bool splitsBelow = IsDecoupled(bottom);
  *eigenvalue = splitsBelow ? bottom.lower : top.upper;
  return splitsBelow ? top : bottom;
}

#endif

// `tensor` is the upper triangle, row by row. The eigenvalues are in no order; all are NaN unless the tensor is finite.
INLINE void
FindEigenvalues(const REAL tensor[TENSOR_SIZE], REAL eigenvalues[DIMENSION])
{
  REAL scale = 0;
  bool isFinite = true;
  UNROLL for (int i = 0; i < TENSOR_SIZE; ++i)
  {
    scale = fmax(scale, fabs(tensor[i]));
    isFinite = isFinite && isfinite(tensor[i]);
  }
  if (scale == 0 || !isFinite)
  {
    UNROLL for (int i = 0; i < DIMENSION; ++i)
    {
      eigenvalues[i] = isFinite ? 0 : NAN;
    }
    return;
  }
  REAL matrix[TENSOR_SIZE];
  UNROLL for (int i = 0; i < TENSOR_SIZE; ++i)
  {
    matrix[i] = DIVIDE(tensor[i], scale);
  }

#if DIMENSION == 3
  Block block = Deflate(matrix, &eigenvalues[2]);
  eigenvalues[2] *= scale;
#else
  Block block = { matrix[0], matrix[2], matrix[1] };
#endif
  for (int step = 0; step < MOST_STEPS && !IsDecoupled(block); ++step)
  {
    block = Rotate(block, GivensRotation(block.upper - WilkinsonShift(block), block.coupling));
  }
  eigenvalues[0] = block.upper * scale;
  eigenvalues[1] = block.lower * scale;
}
