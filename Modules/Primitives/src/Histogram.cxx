#include "itkcl/Histogram.h"

#include "itkcl/kernels/Histogram.h"
#include "itkcl/kernels/Traverse.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace itkcl
{
namespace
{
/** A straight line through the edges, in float, which settles the bin of nearly every value without reading them. */
struct BinEstimate
{
  float origin;
  float scale;
  float slack;
};

/** Each step of the kernel's arithmetic preserves order, so a value's position lies between those of its bin's edges.
 * The slack is therefore the worst error at an edge, plus a margin for the rounding that follows. */
BinEstimate
FitLine(const std::vector<double> & edges)
{
  const auto        binCount = static_cast<double>(edges.size() - 1);
  const double      scale = binCount / (edges.back() - edges.front());
  const BinEstimate searchAllBins{ 0, 0, static_cast<float>(2 * binCount + 2) };
  // Within these bounds nothing overflows, and a device that flushes tiny floats to zero stays within the margin.
  constexpr double largest = 1e30;
  if (!(scale < largest) || std::max(-edges.front(), edges.back()) > largest)
  {
    return searchAllBins;
  }

  BinEstimate line{ static_cast<float>(edges.front()), static_cast<float>(scale), 0 };
  double      worst = 0;
  for (std::size_t i = 0; i < edges.size(); ++i)
  {
    // A 64-bit integer may round to double and to float in opposite directions, so both neighbours are tried.
    for (const double edge : { std::nextafter(edges[i], -largest), std::nextafter(edges[i], largest) })
    {
      const float position = (static_cast<float>(edge) - line.origin) * line.scale;
      worst = std::max(worst, std::abs(position - static_cast<double>(i)));
    }
  }
  line.slack = static_cast<float>(worst + 4 * std::numeric_limits<float>::epsilon() * (binCount + worst));
  return line;
}
} // namespace

DeviceArray
Histogram(Queue & queue, const Elements & input, const Bins & bins, const Scalar & maskValue)
{
  const std::vector<double> & edges = bins.edges;
  if (edges.size() < 2 || edges.size() > LongestAxis || !std::is_sorted(edges.begin(), edges.end()) ||
      !std::all_of(edges.begin(), edges.end(), [](double edge) { return std::isfinite(edge); }))
  {
    throw Error("a histogram needs from 2 to 2^29 finite edges that never descend");
  }
  if (maskValue.GetType() != input.second.type)
  {
    throw Error("a histogram's mask and mask value must have one type");
  }
  const std::size_t binCount = edges.size() - 1;
  const BinEstimate line = FitLine(edges);
  const Parameters  parameters{ Scalar(line.origin),
                                Scalar(line.scale),
                                Scalar(line.slack),
                                Scalar(static_cast<cl_int>(binCount)),
                                Scalar(static_cast<cl_int>(std::min(bins.binOfNaN.value_or(binCount), binCount))),
                                maskValue };

  const ElementTiling tiling(queue.GetDevice(), input);
  const bool          countsLocally = binCount * sizeof(cl_uint) <= queue.GetDevice().UsableLocalMemory();
  Program             program = tiling.StartProgram();
  program.RequireDouble().Define("COUNTS_LOCALLY", countsLocally).Add(kernels::Traverse()).Add(kernels::Histogram());

  DeviceArray counts = AllocateArray(queue, ScalarType::UInt64, binCount);
  queue.Zero(counts.buffer);
  queue.Launch(program,
               "Histogram",
               tiling.GetTraversalGrid(),
               input.values,
               input.second,
               input.values.count,
               parameters,
               queue.Write(edges),
               LocalMemory{ (countsLocally ? binCount : 1) * sizeof(cl_uint) },
               counts);
  return counts;
}
} // namespace itkcl
