#ifndef itkcl_Histogram_h
#define itkcl_Histogram_h

#include "itkcl/Elements.h"

#include <optional>

namespace itkcl
{
struct Bins
{
  /** Bin i holds the values that, as doubles, lie in [edges[i], edges[i + 1]). Finite, and never descending. */
  std::vector<double> edges;

  /** Without one, a NaN is not counted. */
  std::optional<std::size_t> binOfNaN{};
};

/** Exact counts, as an array of UInt64. If the input has a second array, only the elements where that equals
 * `maskValue` count. Even bins are the fastest. */
DeviceArray
Histogram(Queue & queue, const Elements & input, const Bins & bins, const Scalar & maskValue = {});
} // namespace itkcl

#endif
