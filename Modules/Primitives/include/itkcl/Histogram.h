#ifndef itkcl_Histogram_h
#define itkcl_Histogram_h

#include "itkcl/PrimitivePlan.h"

#include <numeric>
#include <optional>

namespace itkcl
{
/** The bins of a histogram, which need not be even. */
struct Bins
{
  /** Bin i holds the values that, as doubles, lie in [edges[i], edges[i + 1]). Finite, and never descending. */
  std::vector<double> edges;

  /** Without one, a NaN is not counted. */
  std::optional<std::size_t> binOfNaN{};
};

/** A bin for each whole number from `first` to `last`. */
inline Bins
BinForEachInteger(double first, double last)
{
  Bins bins{ std::vector<double>(static_cast<std::size_t>(last - first) + 2) };
  std::iota(bins.edges.begin(), bins.edges.end(), first - 0.5);
  return bins;
}

/** Counts exactly, so alike on every device. If the input has a second array, only the elements where that equals
 * `maskValue` count. Even bins are the fastest. */
class HistogramPlan : public PrimitivePlan
{
public:
  /** `maskValue` has the type of the second array. Throws Error for edges that Bins does not allow. */
  HistogramPlan(Queue & queue, const Elements & example, const Bins & bins, const Scalar & maskValue = {});

  /** Returns a UInt64 for each bin. */
  DeviceArray
  Run(const Elements & input);

private:
  std::size_t m_BinCount;
  Parameters  m_Parameters;
  Buffer      m_Edges;
  Grid        m_Grid{};
  LocalMemory m_GroupCounts{};
};

/** Makes a HistogramPlan and runs it once. */
inline DeviceArray
Histogram(Queue & queue, const Elements & input, const Bins & bins, const Scalar & maskValue = {})
{
  return HistogramPlan(queue, input, bins, maskValue).Run(input);
}
} // namespace itkcl

#endif
