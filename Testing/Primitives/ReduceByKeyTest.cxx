#include "Arrays.h"
#include "itkcl/ReduceByKey.h"

#include <cmath>

namespace itkcl::test
{
namespace
{
TEST(ReduceByKey, KeepsTheOrderOfOperands)
{
  ForEachLengthAndDevice([](std::size_t length) {
    const auto                 values = RandomBits<std::uint32_t>(length);
    const auto                 keys = RandomRuns<short>(length);
    std::vector<short>         runKeys;
    std::vector<std::uint32_t> runValues;
    for (std::size_t i = 0; i < length; ++i)
    {
      if (i == 0 || keys[i] != keys[i - 1])
      {
        runKeys.push_back(keys[i]);
        runValues.push_back(Composition::Neutral);
      }
      runValues.back() = Composition::Operate(runValues.back(), values[i]);
    }
    const Runs runs = ReduceByKey(TheQueue(), Composition::OnDevice(), { OnDevice(values), OnDevice(keys) });
    EXPECT_TRUE(Holds(runs.keys.Resolve(TheQueue()), runKeys));
    EXPECT_TRUE(Holds(runs.values.Resolve(TheQueue()), runValues));
  });
}

TEST(ReduceByKey, NeedsKeys)
{
  EXPECT_THROW(ReduceByKey(TheQueue(), Operator::Sum(ScalarType::Int32), { OnDevice<int>({ 1 }) }), Error);
}

TEST(RunLengthEncode, TakesEveryType)
{
  ForEachType([](auto zero) {
    const auto                  values = RandomRuns<decltype(zero)>(30001);
    std::vector<decltype(zero)> keys;
    std::vector<std::uint64_t>  lengths;
    for (const auto value : values)
    {
      if (keys.empty() || value != keys.back())
      {
        keys.push_back(value);
        lengths.push_back(0);
      }
      ++lengths.back();
    }
    const Runs runs = RunLengthEncode(TheQueue(), OnDevice(values));
    EXPECT_TRUE(Holds(runs.keys.Resolve(TheQueue()), keys));
    EXPECT_TRUE(Holds(runs.values.Resolve(TheQueue()), lengths));
  });
}

TEST(RunLengthEncode, ComparesBits)
{
  const Runs runs = RunLengthEncode(TheQueue(), OnDevice<float>({ NAN, NAN, 0.0, -0.0, -0.0 }));
  EXPECT_TRUE(Holds<float>(runs.keys.Resolve(TheQueue()), { NAN, 0.0, -0.0 }));
  EXPECT_TRUE(Holds<std::uint64_t>(runs.values.Resolve(TheQueue()), { 2, 1, 2 }));
}

TEST(RunLengthEncode, CountsWhatDoesNotFit)
{
  const GuardedScope guarded;
  const DeviceArray  input = OnDevice<int>({ 5, 5, 6, 7, 7, 7, 8 });
  const Runs         runs = RunLengthEncode(TheQueue(), input, AtMost(3));
  EXPECT_TRUE(Holds<int>(runs.keys.room, { 5, 6, 7 }));
  EXPECT_TRUE(Holds<std::uint64_t>(runs.values.room, { 2, 1, 3 }));
  EXPECT_THROW(runs.keys.Resolve(TheQueue()), Error);
  EXPECT_TRUE(
    Holds<std::uint64_t>(RunLengthEncode(TheQueue(), input, AtMost(4)).values.Resolve(TheQueue()), { 2, 1, 3, 1 }));
}
} // namespace
} // namespace itkcl::test
