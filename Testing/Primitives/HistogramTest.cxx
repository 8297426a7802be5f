#include "Arrays.h"
#include "itkcl/Histogram.h"

#include <cmath>

namespace itkcl::test
{
namespace
{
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
  EXPECT_TRUE(Holds(Histogram(TheQueue(), { OnDevice(values) }, { edges }), expected));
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

TEST(Histogram, TakesEveryType)
{
  ForEachType([](auto zero) { ExpectExactCounts<decltype(zero)>(EvenEdges(2, 120, 7)); });
}

TEST(Histogram, CountsUnderAMaskWithOnePlan)
{
  ForEachLengthAndDevice([](std::size_t length) {
    const auto     mask = RandomRuns<short>(length);
    const Elements example{ AllocateArray(TheQueue(), ScalarType::UInt8, length), OnDevice(mask) };
    HistogramPlan  plan(TheQueue(), example, { EvenEdges(0, 256, 16) }, Scalar(short{ 2 }));
    for (const int seed : { 1, 2 })
    {
      const auto                 values = RandomBits<std::uint8_t>(length, seed);
      std::vector<std::uint64_t> expected(16);
      for (std::size_t i = 0; i < length; ++i)
      {
        expected[values[i] / 16] += mask[i] == 2;
      }
      EXPECT_TRUE(Holds(plan.Run({ OnDevice(values), example.second }), expected));
    }
  });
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
