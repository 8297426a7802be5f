#include "Devices.h"
#include "Random.h"
#include "itkcl/Histogram.h"
#include "itkcl/Reduce.h"
#include "itkcl/Scan.h"

#include <cmath>
#include <numeric>

namespace itkcl::test
{
namespace
{
constexpr std::array<std::size_t, 8> Lengths{ 0, 1, 255, 4095, 4096, 4097, 8193, 300001 };

template <typename T>
DeviceArray
OnDevice(const std::vector<T> & values)
{
  return { TheQueue().Write(values), ScalarTypeOf<T>(), values.size() };
}

template <typename T>
std::vector<T>
RandomValues(std::size_t count, double low, double high)
{
  Random         random(count);
  std::vector<T> values(count);
  std::generate(values.begin(), values.end(), [&] { return static_cast<T>(random.Real(low, high)); });
  return values;
}

TEST(Reduce, AddsInAWiderType)
{
  ForEachKindOfDevice([] {
    const GuardedScope guarded;
    for (const std::size_t length : Lengths)
    {
      const auto   values = RandomValues<int>(length, -1e9, 2e9);
      const Buffer sum = Reduce(TheQueue(), SumIn(ScalarType::Int64), { OnDevice(values) });
      EXPECT_EQ(TheQueue().Read<std::int64_t>(sum, 1)[0], std::accumulate(values.begin(), values.end(), std::int64_t{}))
        << length;
    }
  });
}

TEST(Reduce, FusesATransformOfTwoArrays)
{
  static const KernelSource source("ScaledDot.cl", R"(
    typedef long Accumulator;
    typedef struct { int scale; } Parameters;
    INLINE Accumulator Identity(void) { return 0; }
    INLINE Accumulator Combine(Accumulator a, Accumulator b) { return a + b; }
    INLINE Accumulator Absorb(Accumulator a, Element e, Parameters p) { return a + (long)p.scale * e.value * e.second + e.index; })");
  constexpr std::int64_t    count = 50001;
  const auto                a = RandomValues<short>(count, -3e4, 3e4);
  const auto                b = RandomValues<unsigned char>(count, 0, 255);
  const Buffer result = Reduce(TheQueue(), { Program().Add(source), 8 }, { OnDevice(a), OnDevice(b) }, { Scalar(3) });
  EXPECT_EQ(TheQueue().Read<std::int64_t>(result, 1)[0],
            3 * std::inner_product(a.begin(), a.end(), b.begin(), std::int64_t{}) + count * (count - 1) / 2);
}

TEST(Reduce, GivesTheSameBitsInEveryRun)
{
  const DeviceArray values = OnDevice(RandomValues<float>(3000000, -1e6, 1e6));
  const auto        sum = [&] {
    return TheQueue().Read<float>(Reduce(TheQueue(), SumIn(ScalarType::Float32), { values }), 1)[0];
  };
  const float first = sum();
  for (int run = 0; run < 10; ++run)
  {
    EXPECT_EQ(sum(), first);
  }
}

TEST(Scan, InclusiveAndExclusive)
{
  ForEachKindOfDevice([] {
    const GuardedScope guarded;
    for (const std::size_t length : Lengths)
    {
      const auto scan = [values = RandomValues<short>(length, -1e4, 3e4)](ScanKind kind) {
        std::vector<std::int64_t> expected(values.size());
        kind == ScanKind::Inclusive
          ? std::inclusive_scan(values.begin(), values.end(), expected.begin(), std::plus(), 0LL)
          : std::exclusive_scan(values.begin(), values.end(), expected.begin(), 0LL);
        return TheQueue().Read<std::int64_t>(Scan(TheQueue(), OnDevice(values), ScalarType::Int64, kind).buffer,
                                             values.size()) == expected;
      };
      EXPECT_TRUE(scan(ScanKind::Inclusive)) << length;
      EXPECT_TRUE(scan(ScanKind::Exclusive)) << length;
    }
  });
}

/** Besides random values, tries each edge and its two neighbours. */
template <typename T>
void
ExpectExactCounts(const std::vector<double> & edges)
{
  std::vector<T> values = RandomValues<T>(20001, edges.front(), edges.back());
  for (const double edge : edges)
  {
    const auto value = static_cast<T>(edge);
    if constexpr (std::is_floating_point_v<T>)
    {
      constexpr T infinity = std::numeric_limits<T>::infinity();
      values.insert(
        values.end(),
        { value, std::nextafter(value, infinity), std::nextafter(value, -infinity), infinity, -infinity, NAN });
    }
    else
    {
      values.insert(values.end(), { value, static_cast<T>(value + 1), static_cast<T>(value - 1) });
    }
  }
  std::vector<std::uint64_t> expected(edges.size() - 1);
  for (const T value : values)
  {
    if (const auto real = static_cast<double>(value); real >= edges.front() && real < edges.back())
    {
      ++expected[std::upper_bound(edges.begin(), edges.end(), real) - edges.begin() - 1];
    }
  }
  const GuardedScope guarded;
  EXPECT_EQ(
    TheQueue().Read<std::uint64_t>(Histogram(TheQueue(), { OnDevice(values) }, { edges }).buffer, expected.size()),
    expected);
}

std::vector<double>
EvenEdges(double low, double high, int binCount)
{
  std::vector<double> edges(binCount + 1);
  for (int i = 0; i <= binCount; ++i)
  {
    edges[i] = low + (high - low) * i / binCount;
  }
  return edges;
}

TEST(Histogram, CountsExactlyAtTheEdges)
{
  ExpectExactCounts<unsigned char>(EvenEdges(0, 255, 255));
  ExpectExactCounts<float>(EvenEdges(-1000.1, 3000.7, 256));
  ExpectExactCounts<float>(EvenEdges(1e6, 1e6 + 1, 100));
  ExpectExactCounts<float>(EvenEdges(-3, 7, 100000));
  ExpectExactCounts<double>(EvenEdges(-1e300, 1e300, 17));
  ExpectExactCounts<double>(EvenEdges(1e-200, 2e-200, 17));
  ExpectExactCounts<std::int64_t>(EvenEdges(1e17, 1e17 + 1e6, 64));
}

TEST(Histogram, TakesUnevenAndEmptyBins)
{
  ForEachKindOfDevice([] { ExpectExactCounts<float>({ -50, -49.9, 0, 0, 1, 2, 1000 }); });
}

TEST(Histogram, RejectsBadEdges)
{
  for (const std::vector<double> & edges :
       std::vector<std::vector<double>>{ { 1 }, { 2, 1 }, { 0, NAN }, { 0, INFINITY } })
  {
    EXPECT_THROW(Histogram(TheQueue(), { OnDevice(std::vector{ 1 }) }, { edges }), Error);
  }
}
} // namespace
} // namespace itkcl::test
