#include "Samples.h"
#include "itkcl/GPUContextManager.h"
#include "itkcl/Histogram.h"
#include "itkcl/Reduce.h"
#include "itkcl/Scan.h"

#include <algorithm>
#include <numeric>
#include <random>

namespace itkcl::tool
{
namespace
{
using Values = std::vector<std::uint32_t>;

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
  Values      values = Values(20011);
  DeviceArray array;
};

bool
Reduces(const Input & in)
{
  const Buffer sum = Reduce(in.queue, SumIn(ScalarType::UInt32), { in.array });
  return in.Holds(sum, Values{ std::reduce(in.values.begin(), in.values.end()) });
}

bool
Scans(const Input & in)
{
  Values sums(in.values.size());
  std::partial_sum(in.values.begin(), in.values.end(), sums.begin());
  return in.Holds(Scan(in.queue, in.array, ScalarType::UInt32, ScanKind::Inclusive).buffer, sums);
}

bool
Counts(const Input & in)
{
  std::vector<std::uint64_t> counts(4);
  std::for_each(in.values.begin(), in.values.end(), [&](std::uint32_t value) { ++counts[value / 25]; });
  return in.Holds(Histogram(in.queue, { in.array }, { { 0, 25, 50, 75, 100 } }).buffer, counts);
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
  return { MakeSample("Reduce", Reduces), MakeSample("Scan", Scans), MakeSample("Histogram", Counts) };
}
} // namespace itkcl::tool
