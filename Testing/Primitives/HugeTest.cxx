#include "Arrays.h"
#include "itkcl/Compact.h"
#include "itkcl/Histogram.h"
#include "itkcl/Quantiles.h"
#include "itkcl/Reduce.h"
#include "itkcl/ReduceByKey.h"
#include "itkcl/Sort.h"
#include "itkcl/Transform.h"

#include <deque>

namespace itkcl::test
{
namespace
{
constexpr std::uint64_t Columns = 251;
constexpr std::uint64_t Rows = 4099;
constexpr std::uint64_t Slices = 4201;
constexpr std::uint64_t Lines = Rows * Slices;
constexpr std::uint64_t Count = Columns * Lines;
static_assert(Count - Lines > std::uint64_t{ 1 } << 32);

/** A formula in the index `i`, the element `e`, and the constants above. */
const KernelSource &
Formula(const std::string & expression)
{
  static std::deque<KernelSource> sources;
  return sources.emplace_back("Formula.cl",
                              "typedef struct { char unused; } Parameters;\n"
                              "INLINE OUTPUT Apply(Element e, Parameters p) {\n"
                              "  const ulong i = e.index, Columns = " +
                                std::to_string(Columns) + ", Rows = " + std::to_string(Rows) +
                                ", Lines = " + std::to_string(Lines) + ";\n  return " + expression + "; }");
}

DeviceImage
Generate(const std::string & expression, ScalarType type = ScalarType::UInt8, std::int64_t columns = Columns)
{
  DeviceImage image = AllocateImage(TheQueue(), type, { {}, { columns, Rows, Slices } });
  Transform(TheQueue(),
            Formula(expression),
            { AllocateArray(TheQueue(), ScalarType::UInt8, image.count) },
            image,
            image.region);
  return image;
}

void
ExpectElements(const DeviceArray & array, std::uint64_t count, const std::string & expression)
{
  const Operator matches = Operator::Sum(ScalarType::UInt64).Of(Formula("e.value == (INPUT)(" + expression + ")"));
  EXPECT_EQ(array.count, count);
  EXPECT_EQ(TheQueue().Read<std::uint64_t>(Reduce(TheQueue(), matches, { array }), 1).front(), count) << expression;
}

/** Arrays past 2^32 bytes, made and checked on the device. The parameter says whether vendor fast paths may run. */
class Huge : public testing::TestWithParam<bool>
{
protected:
  void
  SetUp() override
  {
    const Device & device = TheQueue().GetDevice();
    if (device.type != DeviceType::GPU || device.largestBuffer < 2 * Count || device.globalMemory < 7 * Count)
    {
      GTEST_SKIP() << "needs a GPU with 32 GB";
    }
    m_Scope.emplace(Masked([](Device & masked) { masked.nvidiaGeneration *= GetParam(); }));
  }

  void
  TearDown() override
  {
    TheQueue().TrimPool();
  }

private:
  std::optional<ScopedDevices> m_Scope;
};

TEST_P(Huge, Reduce)
{
  const Buffer sum = Reduce(TheQueue(), Operator::Sum(ScalarType::UInt64), { Generate("i % Columns") });
  EXPECT_EQ(TheQueue().Read<std::uint64_t>(sum, 1).front(), Lines * Columns * (Columns - 1) / 2);
  const Buffer peak = Reduce(TheQueue(), ArgMaximum(), { Generate("i >= Columns * Lines - 9") });
  EXPECT_EQ(TheQueue().Read<Located<std::uint8_t>>(peak, 1).front().index, Count - 9);
}

TEST_P(Huge, Scan)
{
  const DeviceImage image = Generate("i % Columns");
  const auto        scan = [&](const ScanOptions & options) {
    return Scan(TheQueue(), Operator::Sum(image.type), { image }, options);
  };
  const std::string inRow = "i % Columns * (i % Columns + 1) / 2";
  ExpectElements(scan({}), Count, "i / Columns * (Columns * (Columns - 1) / 2) + " + inRow);
  ExpectElements(
    scan({ AlongAxis(image.region, 0), Backward{}, Exclusive{} }), Count, "Columns * (Columns - 1) / 2 - " + inRow);
  ExpectElements(scan(AlongAxis(image.region, 2)), Count, "i % Columns * (i / Columns / Rows + 1)");
}

TEST_P(Huge, Compact)
{
  ExpectElements(
    Compact(TheQueue(), { Generate("i % Columns") }).Resolve(TheQueue()), Count - Lines, "i % (Columns - 1) + 1");
  ExpectElements(
    Compact(TheQueue(), { Generate("i % Columns == 0") }, { Indices{}, AtMost(Lines) }).Resolve(TheQueue()),
    Lines,
    "i * Columns");
}

TEST_P(Huge, SortOfBytes)
{
  const Elements sorted = Sort(TheQueue(), { Generate("i % Columns"), Generate("i / Columns") });
  ExpectElements(sorted.values, Count, "i / Lines");
  ExpectElements(sorted.second, Count, "i % Lines");
}

/** Few enough for Onesweep. */
TEST_P(Huge, SortOfLongKeys)
{
  const DeviceArray keys = Generate("i * 7919 % (32 * Lines) << 30", ScalarType::UInt64, 32);
  ExpectElements(Sort(TheQueue(), { keys }).values, keys.count, "i << 30");
}

TEST_P(Huge, HistogramAndQuantiles)
{
  const Elements input{ Generate("i % Columns") };
  EXPECT_TRUE(Holds<std::uint64_t>(Histogram(TheQueue(), input, { { 0, 1, Columns } }), { Lines, Count - Lines }));
  EXPECT_TRUE(Holds<std::uint8_t>(Quantiles(TheQueue(), input, { 0, 0.5, 1 }), { 0, Columns / 2, Columns - 1 }));
}

TEST_P(Huge, ReduceByKey)
{
  const Runs runs =
    ReduceByKey(TheQueue(), Operator::Sum(ScalarType::UInt8), { Generate("i % 7"), Generate("i % Columns") });
  ExpectElements(runs.keys.Resolve(TheQueue()), Count, "i % Columns");
  ExpectElements(runs.values.Resolve(TheQueue()), Count, "i % 7");
}

TEST_P(Huge, RunLengthEncode)
{
  const Runs runs = RunLengthEncode(TheQueue(), Generate("i >= Lines"), AtMost(9));
  EXPECT_TRUE(Holds<std::uint64_t>(runs.values.Resolve(TheQueue()), { Lines, Count - Lines }));
}

INSTANTIATE_TEST_SUITE_P(Primitives, Huge, testing::Bool(), [](const auto & info) {
  return info.param ? "AsItIs" : "Portable";
});
} // namespace
} // namespace itkcl::test
