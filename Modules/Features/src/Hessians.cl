// Reads the components of itkcl::Hessians.

#define TENSOR_SIZE (DIMENSION * (DIMENSION + 1) / 2)

// The twin of itkcl::Hessians::Layout.
typedef struct
{
  ulong  pixelStride;
  ulong  componentStride;
  double divisors[6];
} Layout;

INLINE void
LoadHessian(global const STORED * restrict values, const Layout * layout, ulong pixel, STORED hessian[TENSOR_SIZE])
{
  UNROLL for (int i = 0; i < TENSOR_SIZE; ++i)
  {
    hessian[i] = values[pixel * layout->pixelStride + i * layout->componentStride];
  }
  UNROLL for (int i = 0; i < TENSOR_SIZE; ++i)
  {
    if (layout->divisors[i] != 1)
    {
      hessian[i] = (float)(hessian[i] / layout->divisors[i]);
    }
  }
}
