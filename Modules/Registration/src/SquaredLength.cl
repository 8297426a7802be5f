// itk::Vector::GetSquaredNorm() of a field's vector. If SUMS_AS_ITK6, the sum is kept in the field's type. Follows
// FieldKernel.cl.

INLINE double
SquaredLength(double3 vector)
{
#if SUMS_AS_ITK6
  const double3 squares = vector * vector;
  const FIELD   inPlane = (FIELD)squares.x + squares.y;
  return DIMENSION == 3 ? (FIELD)(inPlane + squares.z) : inPlane;
#else
  return SquaredNorm(vector);
#endif
}
