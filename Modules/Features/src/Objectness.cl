// Antiga's generalization of Frangi's vesselness, from the eigenvalues of a Hessian. Follows Hessians.cl and
// Eigenvalues.cl.

// The twin of itkcl::ObjectnessParameters.
typedef struct
{
  double alpha;
  double beta;
  double gamma;
  uint   objectDimension;
  int    isBright;
  int    isScaled;
} Parameters;

// Of two eigenvalues of equal magnitude, the negative one comes first.
INLINE void
OrderByMagnitude(double * first, double * second)
{
  const double a = *first;
  const double b = *second;
  const bool   swaps = fabs(a) > fabs(b) || (fabs(a) == fabs(b) && a > b);
  *first = swaps ? b : a;
  *second = swaps ? a : b;
}

// exp(-square / (2 width^2)). Callers subtract it from 1, which near 1 leaves only its last bits. There it is rounded
// from a series, as exactly as the host's library does it and OpenCL's need not.
INLINE double
Bell(double square, double width)
{
  const double x = -0.5 * square / (width * width);
  return x > -1e-6 ? 1 + (x + x * x * (0.5 + x * (1.0 / 6))) : exp(x);
}

// `numerator` as a share of the geometric mean of `count` factors, one or two, whose product is given.
INLINE double
SquaredRatio(double numerator, double product, uint count)
{
  const double ratio = numerator / (count == 1 ? product : sqrt(product));
  return ratio * ratio;
}

INLINE double
Objectness(const STORED hessian[TENSOR_SIZE], const Parameters * parameters)
{
  REAL tensor[TENSOR_SIZE];
  REAL unordered[DIMENSION];
  UNROLL for (int i = 0; i < TENSOR_SIZE; ++i)
  {
    tensor[i] = hessian[i];
  }
  FindEigenvalues(tensor, unordered);
  double eigenvalues[DIMENSION];
  UNROLL for (int i = 0; i < DIMENSION; ++i)
  {
    eigenvalues[i] = unordered[i];
    UNROLL for (int j = i; j > 0; --j)
    {
      OrderByMagnitude(&eigenvalues[j - 1], &eigenvalues[j]);
    }
  }

  // The first eigenvalues are along the object, and the others across it.
  const uint along = parameters->objectDimension;
  double     lastAlong = 0;
  double     firstAcross = 0;
  double     productAcross = 1;
  double     productAfterFirstAcross = 1;
  double     squaredNorm = 0;
  UNROLL for (uint i = 0; i < DIMENSION; ++i)
  {
    if (i >= along && (parameters->isBright ? eigenvalues[i] > 0 : eigenvalues[i] < 0))
    {
      return 0;
    }
    const double magnitude = fabs(eigenvalues[i]);
    lastAlong = i < along ? magnitude : lastAlong;
    firstAcross = i == along ? magnitude : firstAcross;
    productAcross *= i >= along ? magnitude : 1;
    productAfterFirstAcross *= i > along ? magnitude : 1;
    squaredNorm += magnitude * magnitude;
  }

  double measure = 1;
  if (along + 1 < DIMENSION && !(productAfterFirstAcross > 0))
  {
    measure = 0;
  }
  else if (along + 1 < DIMENSION && fabs(parameters->alpha) > 0)
  {
    measure = 1 - Bell(SquaredRatio(firstAcross, productAfterFirstAcross, DIMENSION - along - 1), parameters->alpha);
  }
  if (along > 0)
  {
    measure = productAcross > 0 && fabs(parameters->beta) > 0
                ? measure * Bell(SquaredRatio(lastAlong, productAcross, DIMENSION - along), parameters->beta)
                : 0;
  }
  if (fabs(parameters->gamma) > 0)
  {
    measure *= 1 - Bell(squaredNorm, parameters->gamma);
  }
  return parameters->isScaled ? measure * fabs(eigenvalues[DIMENSION - 1]) : measure;
}

// True only where the eigenvalues' signs make the measure zero, whatever their rounding. It spares half of the pixels
// or more the solver.
//
// The coefficients of a matrix's characteristic polynomial tell how many of its eigenvalues are negative. A bright blob
// needs -H to have none. The eigenvalues of H - trace(H) I are the negated sums of all but one of H's, and a bright
// tube needs none of those to be negative. A bright plate needs the outer two of H to add up to at most zero, which
// allows one. The margin keeps the offending eigenvalues thousands of roundings from zero.
INLINE bool
HasWrongSigns(const STORED hessian[TENSOR_SIZE], const Parameters * parameters)
{
  const bool   isBlob = parameters->objectDimension == 0;
  const double margin = 8192 * REAL_EPSILON;
#if DIMENSION == 3
  const double sign = parameters->isBright != isBlob ? 1 : -1;
  const double shift = isBlob ? 0 : (double)hessian[0] + hessian[3] + hessian[5];
  const double xx = sign * (hessian[0] - shift);
  const double yy = sign * (hessian[3] - shift);
  const double zz = sign * (hessian[5] - shift);
  const double xy = sign * hessian[1];
  const double xz = sign * hessian[2];
  const double yz = sign * hessian[4];

  const double minor = yy * zz - yz * yz;
  const double trace = xx + yy + zz;
  const double minors = minor + (xx * zz - xz * xz) + (xx * yy - xy * xy);
  const double determinant = xx * minor - xy * (xy * zz - yz * xz) + xz * (xy * yz - yy * xz);

  // No eigenvalue's magnitude is above this bound, whose powers overflow before the coefficients do.
  const double bound = fabs(xx) + fabs(yy) + fabs(zz) + 2 * (fabs(xy) + fabs(xz) + fabs(yz));
  const bool   traceIsNegative = trace < -bound * margin;
  const bool   hasOne = traceIsNegative || minors < -bound * bound * margin;
  if (parameters->objectDimension < 2)
  {
    return bound > 1e-30 && (hasOne || determinant < -bound * bound * bound * margin);
  }
  return bound > 1e-30 && fabs(determinant) > bound * bound * bound * margin &&
         (determinant > 0 ? hasOne : traceIsNegative && minors > bound * bound * margin);
#else
  // In the plane a tube is a plate, and only the trace counts.
  const double xx = hessian[0];
  const double xy = hessian[1];
  const double yy = hessian[2];
  const double bound = fabs(xx) + fabs(yy) + 2 * fabs(xy);
  return bound > 1e-30 && ((parameters->isBright ? xx + yy : -xx - yy) > bound * margin ||
                           (isBlob && xx * yy - xy * xy < -bound * bound * margin));
#endif
}

// Computes the pixels in [begin, end). A group first lists those of its tile that need the solver, so that no
// work-item idles beside one that runs it.
GROUP_KERNEL void
MeasureObjectness(global const STORED * restrict values,
                  Layout layout,
                  global OUTPUT * restrict output,
                  ulong      begin,
                  ulong      end,
                  uint       tileSize,
                  Parameters parameters)
{
  local ushort candidates[LARGEST_TILE];
  local uint   candidateCount;
  const ulong  first = begin + get_group_id(0) * (ulong)tileSize;
  const uint   pixelCount = min(end - first, (ulong)tileSize);
  STORED       hessian[TENSOR_SIZE];
  if (get_local_id(0) == 0)
  {
    candidateCount = 0;
  }
  barrier(CLK_LOCAL_MEM_FENCE);

  for (uint pixel = get_local_id(0); pixel < pixelCount; pixel += GROUP_SIZE)
  {
    LoadHessian(values, &layout, first + pixel, hessian);
    if (HasWrongSigns(hessian, &parameters))
    {
      output[first + pixel] = 0;
    }
    else
    {
      candidates[atomic_inc(&candidateCount)] = pixel;
    }
  }
  barrier(CLK_LOCAL_MEM_FENCE);

  for (uint i = get_local_id(0); i < candidateCount; i += GROUP_SIZE)
  {
    LoadHessian(values, &layout, first + candidates[i], hessian);
    output[first + candidates[i]] = OUTPUT_FROM_REAL(Objectness(hessian, &parameters));
  }
}
