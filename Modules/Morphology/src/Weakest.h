#ifndef itkcl_Weakest_h
#define itkcl_Weakest_h

#include "itkcl/Scalar.h"

#include <limits>

namespace itkcl
{
/** The value that every other beats in an erosion or a dilation. */
inline Scalar
Weakest(ScalarType type, bool erodes, bool isFinite)
{
  return VisitType(type, [&](auto zero) {
    using Limits = std::numeric_limits<decltype(zero)>;
    if constexpr (Limits::has_infinity)
    {
      if (!isFinite)
      {
        return Scalar(erodes ? Limits::infinity() : -Limits::infinity());
      }
    }
    return Scalar(erodes ? Limits::max() : Limits::lowest());
  });
}
} // namespace itkcl

#endif
