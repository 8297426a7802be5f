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
#include <cstring>
#include <optional>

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

/** The twin of the kernel's. */
struct Outcome
{
  float  minimum;
  float  maximum;
  float  spacing;
  cl_int needsMinimum;
};

/** Chooses the bins on the device, which spares a wait. Returns nothing if it needs a `minimum` and has none. */
std::optional<LogHistogram>
ShareAmongBins(Queue & queue, const DeviceArray & values, cl_int binCount, const Buffer & range, const Buffer & minimum)
{
  const ElementTiling tiling(queue.GetDevice(), { values });
  const bool          countsLocally = binCount * sizeof(cl_uint) <= queue.GetDevice().UsableLocalMemory();
  Program             program = tiling.StartProgram();
  program.RequireDouble().Define("COUNTS_LOCALLY", countsLocally).Define("ONE", One);
  program.Add(kernels::Traverse()).Add(kernels::Tally()).Add(kernels::LogBins()).Add(kernels::LogRange());
  program.Add(kernels::LogHistogram());
  Grid grid = tiling.GetTraversalGrid();
  grid.groups = std::max(grid.groups, DivideRoundingUp(values.count, PixelsPerGroup));

  const std::size_t length = binCount + sizeof(Outcome) / sizeof(cl_ulong);
  const Buffer      counts = queue.Allocate(length * sizeof(cl_ulong));
  const LocalMemory groupCounts{ (countsLocally ? binCount : 1) * sizeof(cl_uint) };
  queue.Zero(counts);
  queue.Launch(program, "ShareAmongBins", grid, values, values.count, range, minimum, binCount, groupCounts, counts);
  const std::vector<cl_ulong> shares = queue.Read<cl_ulong>(counts, length);

  Outcome outcome{};
  std::memcpy(&outcome, &shares[binCount], sizeof(outcome));
  if (std::isinf(outcome.maximum))
  {
    throw Unsupported("a pixel inside the mask is not finite");
  }
  if (outcome.needsMinimum != 0)
  {
    return std::nullopt;
  }
  LogHistogram histogram{ { outcome.minimum, outcome.spacing, binCount }, {} };
  for (cl_int bin = 0; bin < binCount; ++bin)
  {
    histogram.counts.push_back(static_cast<float>(shares[bin]) / One);
  }
  return histogram;
}

/** The two kinds differ only if the very first value is the least, but a bias field often makes it so, in an image's
 * corner. */
Buffer
FindLowest(Queue & queue, const DeviceArray & values, LowestBin lowest)
{
  if (lowest == LowestBin::Minimum)
  {
    return Reduce(queue, Operator::Minimum(values.type), { values });
  }
  const DeviceArray records = Scan(queue, Operator::Maximum(values.type), { values }, { Exclusive() });
  return Reduce(queue, Operator::Minimum(values.type).Of(kernels::UnlessRecord()), { values, records });
}
} // namespace

LogHistogram
ComputeLogHistogram(Queue & queue, const DeviceArray & values, unsigned int binCount, LowestBin lowest)
{
  if (binCount < 2 || binCount > MostBins)
  {
    throw Unsupported("the histogram has fewer than 2 bins, or more than 2^20");
  }
  const Buffer                range = Reduce(queue, { Program().Add(kernels::LogRange()), sizeof(Range) }, { values });
  std::optional<LogHistogram> histogram;
  for (bool findsMinimum = false; !histogram; findsMinimum = true)
  {
    const Buffer minimum = findsMinimum ? FindLowest(queue, values, lowest) : Buffer();
    histogram = ShareAmongBins(queue, values, static_cast<cl_int>(binCount), range, minimum);
  }
  return *histogram;
}
} // namespace itkcl
