#include "itkcl/LogHistogram.h"

#include "itkcl/Reduce.h"
#include "itkcl/Scan.h"
#include "itkcl/kernels/LogBins.h"
#include "itkcl/kernels/LogHistogram.h"
#include "itkcl/kernels/LogRange.h"
#include "itkcl/kernels/Tally.h"
#include "itkcl/kernels/Traverse.h"
#include "itkcl/kernels/UnlessRecord.h"

#include <algorithm>
#include <cmath>

namespace itkcl
{
namespace
{
/** A whole pixel. It is as fine as a float's position in the upper half of the default 200 bins. */
constexpr std::uint64_t One = 1 << 16;

/** A group may get two tiles more than this, and its counts still fit 32 bits. */
constexpr std::uint64_t PixelsPerGroup = (1 << 16) / 2;

constexpr unsigned int MostBins = 1 << 20;

/** The twin of the Accumulator in LogRange.cl. */
struct Range
{
  cl_ulong firstIndex;
  float    first;
  float    minimumOfRest;
  float    maximum;
};

/** ITK's minimum passes over each value that exceeds all before it. That matters only if the very first is the least,
 * but a bias field often makes it so, in an image's corner. */
LogBins
ChooseBins(Queue & queue, const DeviceArray & values, unsigned int binCount)
{
  const Reduction findRange(Program().Add(kernels::LogRange()), sizeof(Range));
  const Range     range = queue.Read<Range>(Reduce(queue, findRange, { values }), 1)[0];
  if (std::isinf(range.maximum))
  {
    throw Unsupported("a pixel inside the mask is not finite");
  }
  float minimum = range.minimumOfRest;
  if (range.first < minimum)
  {
    const DeviceArray records = Scan(queue, Operator::Maximum(values.type), { values }, { Exclusive() });
    const Operator    leastOfOthers = Operator::Minimum(values.type).Of(kernels::UnlessRecord());
    minimum = queue.Read<float>(Reduce(queue, leastOfOthers, { values, records }), 1)[0];
  }
  return { minimum, (range.maximum - minimum) / static_cast<float>(binCount - 1), static_cast<cl_int>(binCount) };
}
} // namespace

LogHistogram
ComputeLogHistogram(Queue & queue, const DeviceArray & values, unsigned int binCount)
{
  if (binCount < 2 || binCount > MostBins)
  {
    throw Unsupported("the histogram has fewer than 2 bins, or more than 2^20");
  }
  LogHistogram histogram{ ChooseBins(queue, values, binCount), {} };

  const ElementTiling tiling(queue.GetDevice(), { values });
  const bool          countsLocally = binCount * sizeof(cl_uint) <= queue.GetDevice().UsableLocalMemory();
  Program             program = tiling.StartProgram();
  program.RequireDouble().Define("COUNTS_LOCALLY", countsLocally).Define("ONE", One);
  program.Add(kernels::Traverse()).Add(kernels::Tally()).Add(kernels::LogBins()).Add(kernels::LogHistogram());
  Grid grid = tiling.GetTraversalGrid();
  grid.groups = std::max(grid.groups, DivideRoundingUp(values.count, PixelsPerGroup));

  const Buffer      shares = queue.Allocate(binCount * sizeof(cl_ulong));
  const LocalMemory groupShares{ (countsLocally ? binCount : 1) * sizeof(cl_uint) };
  queue.Zero(shares);
  queue.Launch(program, "ShareAmongBins", grid, values, values.count, histogram.bins, groupShares, shares);
  for (const cl_ulong share : queue.Read<cl_ulong>(shares, binCount))
  {
    histogram.counts.push_back(static_cast<float>(share) / One);
  }
  return histogram;
}
} // namespace itkcl
