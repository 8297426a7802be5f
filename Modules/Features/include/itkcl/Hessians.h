#ifndef itkcl_Hessians_h
#define itkcl_Hessians_h

#include "itkcl/Queue.h"

namespace itkcl
{
/** The components of a symmetric tensor: its upper triangle, row by row. */
constexpr unsigned int
TensorSize(unsigned int dimension)
{
  return dimension * (dimension + 1) / 2;
}

/** A Hessian for each pixel of an image, as tensor pixels or with a plane for each component. */
struct Hessians
{
  /** The twin of the struct in Hessians.cl. */
  struct Layout
  {
    cl_ulong pixelStride;
    cl_ulong componentStride;

    /** Unless its divisor is 1, a component is the stored value divided by it, and rounded to float. */
    std::array<cl_double, TensorSize(AxisCount)> divisors{ 1, 1, 1, 1, 1, 1 };
  };

  /** Throws Unsupported unless the image's pixels are tensors of `dimension`. */
  static Hessians
  OfTensors(const DeviceImage & image, unsigned int dimension);

  /** Hessians.cl and its macros, for an algorithm's own source to follow. */
  Program
  StartProgram() const;

  DeviceArray  values;
  unsigned int dimension;
  Layout       layout;
};
} // namespace itkcl

#endif
