#include "itkcl/Histogram.h"

#include "itkcl/kernels/Histogram.h"
#include "itkcl/kernels/Tally.h"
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

HistogramPlan::HistogramPlan(Queue & queue, const Elements & example, const Bins & bins, const Scalar & maskValue)
  : PrimitivePlan(queue, example)
  , m_BinCount(bins.edges.size() - 1)
{
  const std::vector<double> & edges = bins.edges;
  if (edges.size() < 2 || edges.size() > LongestAxis || !std::is_sorted(edges.begin(), edges.end()) ||
      !std::all_of(edges.begin(), edges.end(), [](double edge) { return std::isfinite(edge); }))
  {
    throw Error("a histogram needs from 2 to 2^29 finite edges that never descend");
  }
  if (maskValue.GetType() != example.second.type)
  {
    throw Error("a histogram's mask and mask value must have one type");
  }
  const BinEstimate line = FitLine(edges);
  m_Parameters = { Scalar(line.origin),
                   Scalar(line.scale),
                   Scalar(line.slack),
                   Scalar(static_cast<cl_int>(m_BinCount)),
                   Scalar(static_cast<cl_int>(std::min(bins.binOfNaN.value_or(m_BinCount), m_BinCount))),
                   maskValue };
  m_Edges = queue.Write(edges);

  const ElementTiling tiling(queue.GetDevice(), example);
  const bool          countsLocally = m_BinCount * sizeof(cl_uint) <= queue.GetDevice().UsableLocalMemory();
  m_Grid = tiling.GetTraversalGrid();
  m_GroupCounts = { (countsLocally ? m_BinCount : 1) * sizeof(cl_uint) };
  m_Program = tiling.StartProgram();
  m_Program.RequireDouble().Define("COUNTS_LOCALLY", countsLocally);
  m_Program.Add(kernels::Traverse()).Add(kernels::Tally()).Add(kernels::Histogram());
}

DeviceArray
HistogramPlan::Run(const Elements & input)
{
  this->Check(input);
  DeviceArray counts = AllocateArray(m_Queue, ScalarType::UInt64, m_BinCount);
  m_Queue.Zero(counts.buffer);
  m_Queue.Launch(m_Program,
                 "Histogram",
                 m_Grid,
                 input.values,
                 input.second,
                 input.values.count,
                 m_Parameters,
                 m_Edges,
                 m_GroupCounts,
                 counts);
  return counts;
}
} // namespace itkcl
