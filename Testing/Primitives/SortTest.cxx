#include "Arrays.h"
#include "itkcl/Sort.h"

#include <cmath>
#include <numeric>

namespace itkcl::test
{
namespace
{
template <typename TKey, typename TValue>
void
ExpectStableSort(SortPlan & plan, const std::vector<TKey> & keys, const std::vector<TValue> & values, bool descends)
{
  std::vector<std::size_t> order(keys.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) {
    return descends ? keys[b] < keys[a] : keys[a] < keys[b];
  });
  const auto inOrder = [&](const auto & unsorted) {
    auto sorted = unsorted;
    std::transform(order.begin(), order.end(), sorted.begin(), [&](std::size_t i) { return unsorted[i]; });
    return sorted;
  };
  const Elements input{ OnDevice(keys), OnDevice(values) };
  const Elements output = plan.Run(input);
  EXPECT_TRUE(Holds(output.values, inOrder(keys)));
  EXPECT_TRUE(Holds(output.second, inOrder(values)));
  EXPECT_TRUE(Holds(input.values, keys));
}

/** One plan sorts keys from the whole of their type, and then keys of which most are equal. */
template <typename TKey, typename TValue>
void
ExpectStableSorts(std::size_t length)
{
  const auto     values = RandomBits<TValue>(length, 2);
  const Elements example{ AllocateArray(TheQueue(), ScalarTypeOf<TKey>(), length), OnDevice(values) };
  for (const bool descends : { false, true })
  {
    SortPlan plan(TheQueue(), example, descends ? SortOptions(Descending{}) : SortOptions());
    ExpectStableSort(plan, RandomBits<TKey>(length), values, descends);
    ExpectStableSort(plan, RandomRuns<TKey>(length), values, descends);
  }
}

TEST(Sort, KeepsEqualKeysInOrder)
{
  ForEachLengthAndDevice(ExpectStableSorts<short, float>);
}

TEST(Sort, MovesValuesOfAnySize)
{
  const GuardedScope guarded;
  ExpectStableSorts<std::uint8_t, double>(20001);
  ExpectStableSorts<std::int64_t, std::int8_t>(20001);
  ExpectStableSorts<short, short>(20001);
  ExpectStableSorts<int, float>(300001);
  ExpectStableSorts<std::uint64_t, double>(20001);
}

TEST(Sort, TakesDigitsThatDoNotDivideTheKey)
{
  const ScopedDevices scope(Masked([](Device & device) { device.largestGroup = 64; }));
  ExpectStableSorts<int, int>(20001);
}

TEST(Sort, OrdersEveryType)
{
  ForEachType([](auto zero) {
    using T = decltype(zero);
    auto keys = RandomBits<T>(20001);
    std::replace_if(keys.begin(), keys.end(), [](T key) { return std::isnan(key); }, zero);
    keys.insert(keys.begin(), { std::numeric_limits<T>::max(), std::numeric_limits<T>::lowest() });
    const Elements sorted = Sort(TheQueue(), { OnDevice(keys) });
    std::sort(keys.begin(), keys.end());
    EXPECT_TRUE(Holds(sorted.values, keys));
    EXPECT_FALSE(sorted.second.buffer);
  });
}

TEST(Sort, OrdersFloatsTotally)
{
  const Elements     input{ OnDevice<float>({ 1, NAN, 0.0, -INFINITY, -NAN, 1e-45F, -0.0, INFINITY, -2 }) };
  std::vector<float> expected{ -NAN, -INFINITY, -2, -0.0, 0.0, 1e-45F, 1, INFINITY, NAN };
  EXPECT_TRUE(Holds(Sort(TheQueue(), input).values, expected));
  std::reverse(expected.begin(), expected.end());
  EXPECT_TRUE(Holds(Sort(TheQueue(), input, Descending{}).values, expected));
}
} // namespace
} // namespace itkcl::test
