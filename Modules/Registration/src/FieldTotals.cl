// What the field kernels gather over an image: sums in x, y and z, and in w the largest of lengths, NaN aside.

typedef double4 Accumulator;

INLINE Accumulator
Combine(Accumulator a, Accumulator b)
{
  return (Accumulator)(a.xyz + b.xyz, fmax(a.w, b.w));
}
