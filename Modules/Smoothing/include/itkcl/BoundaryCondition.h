#ifndef itkcl_BoundaryCondition_h
#define itkcl_BoundaryCondition_h

#include "itkcl/SeparableConvolution.h"

namespace itkcl
{
/** What lies beyond an image whose pixels may have components. */
struct BoundaryCondition
{
  Boundary            kind{};
  std::vector<Scalar> constant; ///< For Boundary::Constant: the components of the pixel, in the image's type.

  /** How far a window of this radius reads along an axis. */
  std::int64_t
  ReachOf(std::int64_t radius) const
  {
    return kind == Boundary::Periodic && radius > 0 ? LongestAxis : radius;
  }
};
} // namespace itkcl

#endif
