#include "Arrays.h"
#include "itkcl/Compact.h"
#include "itkcl/Reduce.h"
#include "itkcl/Sort.h"

#include <gmock/gmock.h>

namespace itkcl::test
{
namespace
{
template <typename TOptions, typename... TGiven>
constexpr bool Compiles = std::is_constructible_v<TOptions, TGiven...>;

TEST(Options, CompileInAnyOrderUnlessTheyContradict)
{
  EXPECT_TRUE((Compiles<ScanOptions, Exclusive, Backward, ByKey>));
  EXPECT_TRUE((Compiles<ScanOptions, AlongAxis, Forward, Inclusive>));
  EXPECT_FALSE((Compiles<ScanOptions, Inclusive, Exclusive>));
  EXPECT_FALSE((Compiles<ScanOptions, Forward, Exclusive, Backward>));
  EXPECT_FALSE((Compiles<ScanOptions, ByKey, AlongAxis>));

  EXPECT_TRUE((Compiles<SortOptions, Descending>));
  EXPECT_FALSE((Compiles<SortOptions, Ascending, Descending>));

  EXPECT_TRUE((Compiles<CompactOptions, AtMost, Indices, Where>));
  EXPECT_FALSE((Compiles<CompactOptions, Values, Indices>));
  EXPECT_FALSE((Compiles<CompactOptions, AtMost, AtMost>));
}

TEST(Options, OfAnotherPrimitiveDoNotCompile)
{
  EXPECT_FALSE((Compiles<ScanOptions, Descending>));
  EXPECT_FALSE((Compiles<SortOptions, Backward>));
  EXPECT_FALSE((Compiles<SortOptions, bool>));
}

TEST(Plan, RejectsAnInputUnlikeItsExample)
{
  const DeviceArray three = OnDevice<int>({ 1, 2, 3 });
  ReducePlan        plan(TheQueue(), Operator::Sum(ScalarType::Int64), { three });
  const auto        expectRefusal = [&](const Elements & input, const char * cause) {
    EXPECT_THAT([&] { plan.Run(input); }, testing::ThrowsMessage<Error>(testing::HasSubstr(cause)));
  };
  expectRefusal({ OnDevice<int>({ 1, 2 }) }, "a plan for 3 int32 cannot run on 2 int32");
  expectRefusal({ OnDevice<float>({ 1, 2, 3 }) }, "cannot run on 3 float");
  expectRefusal({ three, three }, "cannot run on 3 int32 and 3 int32");
  expectRefusal({ three, OnDevice<int>({ 1 }) }, "differ in length");
  expectRefusal({ { TheQueue().Allocate(8), ScalarType::Int32, 3 } }, "8 bytes cannot hold 3 int32");
}

TEST(Plan, NeitherCompilesNorGrowsOnceItHasRun)
{
  const Elements input{ OnDevice(RandomBits<int>(20001)) };
  SortPlan       plan(TheQueue(), input);
  plan.Run(input);
  const Counters before = TheQueue().GetCounters();
  plan.Run(input);
  const Counters after = TheQueue().GetCounters();
  EXPECT_EQ(after.compilations + after.cacheLoads, before.compilations + before.cacheLoads);
  EXPECT_EQ(after.liveBytes, before.liveBytes);
  EXPECT_EQ(after.pooledBytes, before.pooledBytes);
}
} // namespace
} // namespace itkcl::test
