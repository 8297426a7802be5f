#include "Samples.h"
#include "itkcl/Channels.h"
#include "itkcl/Compact.h"
#include "itkcl/GPUContextManager.h"
#include "itkcl/Histogram.h"
#include "itkcl/Quantiles.h"
#include "itkcl/Reduce.h"
#include "itkcl/ReduceByKey.h"
#include "itkcl/Sort.h"

#include <algorithm>
#include <numeric>
#include <random>

namespace itkcl::tool
{
namespace
{
using Numbers = std::vector<std::uint32_t>;

/** Numbers below 100, on the host and on the device. They fill several tiles of any primitive, and part of another. */
struct Input
{
  Input()
  {
    std::mt19937 random;
    std::generate(values.begin(), values.end(), [&] { return random() % 100; });
    array = { queue.Write(values), ScalarType::UInt32, values.size() };
  }

  template <typename T>
  bool
  Holds(const Buffer & buffer, const std::vector<T> & expected) const
  {
    return queue.Read<T>(buffer, expected.size()) == expected;
  }

  Queue &     queue{ GPUContextManager::GetInstance()->GetQueue() };
  Numbers     values = Numbers(20013);
  DeviceArray array;
};

bool
Reduces(const Input & in)
{
  const Buffer        sum = Reduce(in.queue, Operator::Sum(ScalarType::UInt32), { in.array });
  const Buffer        peak = Reduce(in.queue, ArgMaximum(), { in.array });
  const std::uint64_t index = std::max_element(in.values.begin(), in.values.end()) - in.values.begin();
  return in.Holds(sum, Numbers{ std::reduce(in.values.begin(), in.values.end()) }) &&
         in.Holds(peak, std::vector{ index });
}

bool
Scans(const Input & in)
{
  constexpr int width = 3;
  const Region  image{ {}, { width, static_cast<std::int64_t>(in.values.size() / width), 1 } };
  Numbers       sums(in.values.size());
  Numbers       columnSums = in.values;
  std::partial_sum(in.values.begin(), in.values.end(), sums.begin());
  for (std::size_t i = width; i < columnSums.size(); ++i)
  {
    columnSums[i] += columnSums[i - width];
  }
  const Operator sum = Operator::Sum(ScalarType::UInt32);
  return in.Holds(Scan(in.queue, sum, { in.array }).buffer, sums) &&
         in.Holds(Scan(in.queue, sum, { in.array }, AlongAxis(image, 1)).buffer, columnSums);
}

bool
Compacts(const Input & in)
{
  Numbers kept = in.values;
  kept.erase(std::remove(kept.begin(), kept.end(), 0U), kept.end());
  const DeviceArray result = Compact(in.queue, { in.array }).Resolve(in.queue);
  return result.count == kept.size() && in.Holds(result.buffer, kept);
}

bool
Sorts(const Input & in)
{
  // Bytes take the fewest passes, which spares a simulated device.
  std::vector<std::uint8_t> keys(in.values.begin(), in.values.end());
  const Elements sorted = Sort(in.queue, { { in.queue.Write(keys), ScalarType::UInt8, keys.size() }, in.array });
  std::sort(keys.begin(), keys.end());
  return in.Holds(sorted.values.buffer, keys) && in.Holds(sorted.second.buffer, Numbers(keys.begin(), keys.end()));
}

bool
FindsRuns(const Input & in)
{
  Numbers keys = in.values;
  keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
  const Runs runs = RunLengthEncode(in.queue, in.array);
  const auto lengths = in.queue.Read<std::uint64_t>(runs.values.room.buffer, runs.values.Resolve(in.queue).count);
  return in.Holds(runs.keys.room.buffer, keys) && std::reduce(lengths.begin(), lengths.end()) == in.values.size();
}

bool
FindsQuantiles(const Input & in)
{
  Numbers sorted = in.values;
  std::sort(sorted.begin(), sorted.end());
  return in.Holds(Quantiles(in.queue, { in.array }, { 0.5, 1 }).buffer,
                  Numbers{ sorted[(sorted.size() - 1) / 2], sorted.back() });
}

bool
Counts(const Input & in)
{
  std::vector<std::uint64_t> counts(4);
  std::for_each(in.values.begin(), in.values.end(), [&](std::uint32_t value) { ++counts[value / 25]; });
  return in.Holds(Histogram(in.queue, { in.array }, { { 0, 25, 50, 75, 100 } }).buffer, counts);
}

bool
SplitsChannels(const Input & in)
{
  constexpr unsigned int components = 3;
  const DeviceImage      pixels{ in.array,
                                 { {}, { static_cast<std::int64_t>(in.values.size() / components), 1, 1 } },
                                 components };
  Numbers                greens(pixels.region.Count());
  std::generate(
    greens.begin(), greens.end(), [&, pixel = 0U]() mutable { return in.values[components * pixel++ + 1]; });
  return in.Holds(ExtractChannel(in.queue, pixels, pixels.region, 1).buffer, greens);
}

Sample
MakeSample(const char * name, bool (*isRight)(const Input &))
{
  return { name, true, [isRight](bool verifies) {
            if (!isRight(Input()) && verifies)
            {
              throw Error("the result differs from the host's");
            }
          } };
}
} // namespace

std::vector<Sample>
ListPrimitiveSamples()
{
  return { MakeSample("Reduce", Reduces),           MakeSample("Scan", Scans),
           MakeSample("Compact", Compacts),         MakeSample("Sort", Sorts),
           MakeSample("Histogram", Counts),         MakeSample("RunLengthEncode", FindsRuns),
           MakeSample("Quantiles", FindsQuantiles), MakeSample("Channels", SplitsChannels) };
}
} // namespace itkcl::tool
