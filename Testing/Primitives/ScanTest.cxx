#include "Arrays.h"
#include "itkcl/Scan.h"

#include <cmath>
#include <numeric>

namespace itkcl::test
{
namespace
{
using Words = std::vector<std::uint32_t>;

/** The scan of Composition, where an element follows the one `stride` before it if `isJoined` says so of the two. */
template <typename TIsJoined>
Words
Expected(const Words & values, const ScanOptions & options, std::size_t stride, const TIsJoined & isJoined)
{
  const bool isForward = options.direction == ScanOptions::Direction::Forward;
  Words      inclusive(values.size());
  Words      exclusive(values.size());
  for (std::size_t step = 0; step < values.size(); ++step)
  {
    const std::size_t i = isForward ? step : values.size() - 1 - step;
    const std::size_t previous = isForward ? i - stride : i + stride;
    exclusive[i] = step >= stride && isJoined(i, previous) ? inclusive[previous] : Composition::Neutral;
    inclusive[i] = Composition::Operate(exclusive[i], values[i]);
  }
  return options.kind == ScanOptions::Kind::Inclusive ? inclusive : exclusive;
}

template <typename... TSegments>
std::vector<ScanOptions>
EveryKindAndDirection(const TSegments &... segments)
{
  return { ScanOptions(segments...),
           { Exclusive{}, segments... },
           { Backward{}, segments... },
           { Exclusive{}, Backward{}, segments... } };
}

bool
Always(std::size_t, std::size_t)
{
  return true;
}

TEST(Scan, KeepsTheOrderOfOperands)
{
  ForEachLengthAndDevice([](std::size_t length) {
    const Words values = RandomBits<std::uint32_t>(length);
    for (const ScanOptions & options : EveryKindAndDirection())
    {
      EXPECT_TRUE(Holds(Scan(TheQueue(), Composition::OnDevice(), { OnDevice(values) }, options),
                        Expected(values, options, 1, Always)));
    }
  });
}

TEST(Scan, StartsAfreshWhereTheKeyChanges)
{
  ForEachLengthAndDevice([](std::size_t length) {
    const Words values = RandomBits<std::uint32_t>(length);
    const auto  keys = RandomRuns<short>(length);
    for (const ScanOptions & options : EveryKindAndDirection(ByKey{}))
    {
      EXPECT_TRUE(
        Holds(Scan(TheQueue(), Composition::OnDevice(), { OnDevice(values), OnDevice(keys) }, options),
              Expected(values, options, 1, [&](std::size_t a, std::size_t b) { return keys[a] == keys[b]; })));
    }
  });
}

void
ExpectScanOfLines(const Region & region, unsigned int axis)
{
  SCOPED_TRACE(testing::PrintToString(region.size) + " along " + std::to_string(axis));
  const Words       values = RandomBits<std::uint32_t>(region.Count());
  const std::size_t stride = std::accumulate(region.size.begin(), region.size.begin() + axis, 1, std::multiplies());
  const std::size_t span = stride * region.size[axis];
  for (const ScanOptions & options : EveryKindAndDirection(AlongAxis(region, axis)))
  {
    EXPECT_TRUE(
      Holds(Scan(TheQueue(), Composition::OnDevice(), { OnDevice(values) }, options),
            Expected(values, options, stride, [=](std::size_t a, std::size_t b) { return a / span == b / span; })));
  }
}

TEST(Scan, RunsAlongEachAxis)
{
  ForEachKindOfDevice([] {
    const GuardedScope guarded;
    for (const Extent & size :
         std::vector<Extent>{ { 37, 29, 11 }, { 3, 3001, 1 }, { 9001, 1, 2 }, { 1, 5, 300 }, { 4, 0, 2 } })
    {
      for (unsigned int axis = 0; axis < AxisCount; ++axis)
      {
        ExpectScanOfLines({ { 5, -3, 2 }, size }, axis);
      }
    }
  });
}

TEST(Scan, AddsEveryType)
{
  ForEachType([](auto zero) {
    using T = decltype(zero);
    const auto     small = RandomValues<int>(20001, 0, 100);
    const auto     keys = RandomRuns<T>(small.size());
    std::vector<T> sums;
    std::vector<T> sumsByKey;
    for (std::size_t i = 0, sum = 0, sumByKey = 0; i < small.size(); ++i)
    {
      sum += small[i];
      sumByKey = small[i] + (i > 0 && keys[i] == keys[i - 1] ? sumByKey : 0);
      sums.push_back(static_cast<T>(sum));
      sumsByKey.push_back(static_cast<T>(sumByKey));
    }
    const DeviceArray values = OnDevice(std::vector<T>(small.begin(), small.end()));
    EXPECT_TRUE(Holds(Scan(TheQueue(), Operator::Sum(values.type), { values }), sums));
    EXPECT_TRUE(Holds(Scan(TheQueue(), Operator::Sum(values.type), { values, OnDevice(keys) }, ByKey{}), sumsByKey));
  });
}

TEST(Scan, AddsInAWiderType)
{
  const auto                values = RandomBits<std::int8_t>(20001);
  std::vector<std::int64_t> expected(values.size());
  std::exclusive_scan(values.begin(), values.end(), expected.begin(), std::int64_t{});
  EXPECT_TRUE(Holds(Scan(TheQueue(), Operator::Sum(ScalarType::Int64), { OnDevice(values) }, Exclusive{}), expected));
}

TEST(Scan, SkipsNaNAtTheStartOfASegment)
{
  const Elements input{ OnDevice<float>({ 3, NAN, NAN, 5 }), OnDevice<float>({ NAN, NAN, 0, 0 }) };
  EXPECT_TRUE(
    Holds<float>(Scan(TheQueue(), Operator::Minimum(ScalarType::Float32), input, ByKey{}), { 3, 3, INFINITY, 5 }));
}

/** With warps, the carries form rows of 1024 tiles, and this makes several. */
std::size_t
LongLength()
{
  return HasWarps(TheQueue().GetDevice()) ? 20'000'003 : 200'003;
}

TEST(Scan, ForgetsTheRunBefore)
{
  const DeviceArray example = AllocateArray(TheQueue(), ScalarType::UInt32, LongLength());
  ScanPlan          plan(TheQueue(), Composition::OnDevice(), { example });
  for (const int seed : { 1, 2 })
  {
    const Words values = RandomBits<std::uint32_t>(example.count, seed);
    EXPECT_TRUE(Holds(plan.Run({ OnDevice(values) }), Expected(values, {}, 1, Always)));
  }
}

TEST(Scan, GivesTheSameBitsInEveryRun)
{
  const DeviceArray values = OnDevice(RandomValues<float>(LongLength(), -1e6, 1e6));
  const auto        scan = [&] { return Scan(TheQueue(), Operator::Sum(values.type), { values }); };
  const auto        first = TheQueue().Read<float>(scan().buffer, values.count);
  for (int run = 0; run < 3; ++run)
  {
    EXPECT_TRUE(Holds(scan(), first));
  }
}

TEST(Scan, RejectsSegmentsThatDoNotFitTheInput)
{
  const Elements input{ OnDevice<int>({ 1, 2, 3, 4 }) };
  const Operator sum = Operator::Sum(ScalarType::Int32);
  EXPECT_THROW(Scan(TheQueue(), sum, input, ByKey{}), Error);
  EXPECT_THROW(Scan(TheQueue(), sum, input, AlongAxis({ {}, { 2, 2, 1 } }, 3)), Error);
  EXPECT_THROW(Scan(TheQueue(), sum, input, AlongAxis({ {}, { 2, 2, 2 } }, 0)), Error);
}
} // namespace
} // namespace itkcl::test
