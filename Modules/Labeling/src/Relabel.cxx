#include "itkcl/Relabel.h"

#include "itkcl/DownloadTable.h"
#include "itkcl/Histogram.h"
#include "itkcl/ItemForEach.h"
#include "itkcl/Operands.h"
#include "itkcl/ReduceByKey.h"
#include "itkcl/Sort.h"
#include "itkcl/Statistics.h"
#include "itkcl/kernels/NewLabel.h"
#include "itkcl/kernels/RankLabels.h"

#include <algorithm>
#include <cmath>

namespace itkcl
{
namespace
{
struct Census
{
  DeviceArray labels; ///< In rising order. Some may not occur.
  DeviceArray counts; ///< Of their pixels, as UInt64.
};

/** Gives a bin to every value between the extremes, if a work-group has room for those. */
std::optional<Census>
CountInBins(Queue & queue, const DeviceArray & image)
{
  if (!queue.GetDevice().hasDouble)
  {
    return {};
  }
  const Extremes extremes = ComputeExtremes(queue, { image });
  const auto     first = extremes.minimum.As<double>();
  const double   binCount = extremes.maximum.As<double>() - first + 1;
  if (binCount * sizeof(cl_uint) > static_cast<double>(queue.GetDevice().UsableLocalMemory()) ||
      std::abs(first) > CL_UINT_MAX)
  {
    return {};
  }
  const auto   count = static_cast<std::size_t>(binCount);
  const Bins   bins = BinForEachInteger(first, extremes.maximum.As<double>());
  const Buffer labels = VisitType(image.type, [&](auto zero) {
    std::vector<decltype(zero)> values(count);
    std::generate(
      values.begin(), values.end(), [next = first]() mutable { return static_cast<decltype(zero)>(next++); });
    return queue.Write(values);
  });
  return Census{ { labels, image.type, count }, Histogram(queue, { image }, bins) };
}

/** Both arrays at their length, for one wait. */
Elements
Resolve(Queue & queue, const Runs & runs)
{
  const DeviceArray keys = runs.keys.Resolve(queue);
  return { keys, { runs.values.room.buffer, runs.values.room.type, keys.count } };
}

/** Sorts the runs of equal labels, and so takes labels of any spread. */
Census
CountInRuns(Queue & queue, const DeviceArray & image)
{
  // Room for a run at every pixel would dwarf the image, and is rarely needed.
  const std::uint64_t usualRoom = DivideRoundingUp(image.count, 4);
  Runs                runs = RunLengthEncode(queue, image, AtMost(usualRoom));
  if (const std::uint64_t needed = queue.Read<cl_ulong>(runs.keys.count, 1)[0]; needed > usualRoom)
  {
    runs = RunLengthEncode(queue, image, AtMost(needed));
  }
  const Elements sorted = Sort(queue, Resolve(queue, runs));
  const auto [labels, counts] =
    Resolve(queue, ReduceByKey(queue, Operator::Sum(ScalarType::UInt64), { sorted.second, sorted.values }));
  return { labels, counts };
}
} // namespace

Relabeling
Relabel(Queue &             queue,
        const DeviceImage & input,
        const DeviceImage & output,
        std::uint64_t       minimumSize,
        bool                sortsBySize)
{
  if (TraitsOf(input.type).isFloat)
  {
    throw Unsupported("the labels are not integers");
  }
  const std::optional<Census> binned = CountInBins(queue, input);
  const auto [labels, counts] = binned ? *binned : CountInRuns(queue, input);
  if (labels.count > CL_UINT_MAX)
  {
    throw Unsupported("there are 2^32 labels or more");
  }
  const auto     labelCount = static_cast<cl_uint>(labels.count);
  const cl_ulong leastKept = std::max<std::uint64_t>(minimumSize, 1);

  const ScalarType keyType = input.count > CL_UINT_MAX ? ScalarType::UInt64 : ScalarType::UInt32;
  Program          program;
  program.DefineType("LABEL", input.type).DefineType("KEY", keyType).Add(kernels::RankLabels());
  const auto launch = [&, &labels = labels, &counts = counts](const char * kernel, const auto &... further) {
    queue.Launch(program, kernel, ItemForEach(queue, labelCount), labels, counts, labelCount, leastKept, further...);
  };
  const Elements unranked{ AllocateArray(queue, keyType, labelCount),
                           AllocateArray(queue, ScalarType::UInt32, labelCount) };
  launch("MakeRankKeys", cl_int{ sortsBySize }, unranked.values, unranked.second);
  const DeviceArray newLabels = AllocateArray(queue, ScalarType::UInt32, labelCount);
  const Buffer      rankedSizes = queue.Allocate(labelCount * sizeof(cl_ulong));
  launch("NumberByRank", Sort(queue, unranked, Descending()).second, newLabels, rankedSizes);
  TransformOperands(
    queue,
    Program().Add(kernels::NewLabel()),
    { input, { Operand::Kind::Table, labels }, { Operand::Kind::Table, newLabels }, Scalar(labelCount) },
    output,
    output.region);

  static_assert(sizeof(std::size_t) == sizeof(cl_ulong));
  auto       sizes = DownloadTable<std::vector<std::size_t>>(queue, rankedSizes, labelCount);
  const auto countFrom = [&](std::uint64_t least) -> std::size_t {
    return std::partition_point(sizes.begin(), sizes.end(), [=](std::size_t size) { return size >= least; }) -
           sizes.begin();
  };
  const std::size_t originalCount = countFrom(1);
  sizes.resize(countFrom(leastKept));
  return { originalCount, std::move(sizes) };
}
} // namespace itkcl
