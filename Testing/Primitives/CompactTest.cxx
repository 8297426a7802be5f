#include "Arrays.h"
#include "itkcl/Compact.h"

namespace itkcl::test
{
namespace
{
TEST(Compact, KeepsValuesOrIndicesUnderAMask)
{
  ForEachLengthAndDevice([](std::size_t length) {
    const auto                 values = RandomBits<float>(length);
    const auto                 mask = RandomRuns<std::uint8_t>(length);
    std::vector<float>         kept;
    std::vector<std::uint64_t> indices;
    for (std::size_t i = 0; i < length; ++i)
    {
      if (mask[i] != 0)
      {
        kept.push_back(values[i]);
        indices.push_back(i);
      }
    }
    const Elements input{ OnDevice(values), OnDevice(mask) };
    EXPECT_TRUE(Holds(Compact(TheQueue(), input).Resolve(TheQueue()), kept));
    EXPECT_TRUE(Holds(Compact(TheQueue(), input, Indices{}).Resolve(TheQueue()), indices));
  });
}

TEST(Compact, DropsTheZerosOfEveryType)
{
  ForEachType([](auto zero) {
    auto              values = RandomRuns<decltype(zero)>(30001);
    const DeviceArray input = OnDevice(values);
    values.erase(std::remove(values.begin(), values.end(), zero), values.end());
    EXPECT_TRUE(Holds(Compact(TheQueue(), { input }).Resolve(TheQueue()), values));
  });
}

TEST(Compact, KeepsAllSomeOrNoneWithOnePlan)
{
  static const KernelSource below("Below.cl", R"(
    typedef struct { int limit; } Parameters;
    INLINE bool Keep(Element e, Parameters p) { return e.value < p.limit; })");
  auto                      values = RandomValues<int>(30001, 0, 100);
  const Elements            input{ OnDevice(values) };
  CompactPlan               plan(TheQueue(), input, Where(below));
  for (const int limit : { 100, 50, 0 })
  {
    values.erase(std::remove_if(values.begin(), values.end(), [=](int value) { return value >= limit; }), values.end());
    EXPECT_TRUE(Holds(plan.Run(input, { Scalar(limit) }).Resolve(TheQueue()), values));
  }
}

TEST(Compact, CountsWhatDoesNotFit)
{
  const GuardedScope guarded;
  const Elements     input{ OnDevice(std::vector<int>(30001, 7)) };
  const CountedArray kept = Compact(TheQueue(), input, AtMost(9000));
  EXPECT_TRUE(Holds(kept.room, std::vector<int>(9000, 7)));
  EXPECT_EQ(TheQueue().Read<std::uint64_t>(kept.count, 1).front(), 30001);
  EXPECT_THROW(kept.Resolve(TheQueue()), Error);
}
} // namespace
} // namespace itkcl::test
