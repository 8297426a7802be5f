#include "Arrays.h"
#include "itkcl/Quantiles.h"

#include <cmath>

namespace itkcl::test
{
namespace
{
template <typename T>
std::vector<T>
Expected(std::vector<T> values, const std::vector<double> & probabilities)
{
  values.erase(std::remove_if(values.begin(), values.end(), [](T value) { return std::isnan(value); }), values.end());
  std::sort(values.begin(), values.end());
  std::vector<T> quantiles(probabilities.size());
  for (std::size_t i = 0; i < quantiles.size() && !values.empty(); ++i)
  {
    quantiles[i] = values[static_cast<std::size_t>(probabilities[i] * (values.size() - 1))];
  }
  return quantiles;
}

TEST(Quantiles, TakesEveryType)
{
  ForEachType([](auto zero) {
    const std::vector<double> probabilities{ 0.5, 1, 0, 0.3, 0.5, 0.5001 };
    const auto                values = RandomBits<decltype(zero)>(20001);
    EXPECT_TRUE(Holds(Quantiles(TheQueue(), { OnDevice(values) }, probabilities), Expected(values, probabilities)));
  });
}

TEST(Quantiles, FindsManyUnderAMaskWithOnePlan)
{
  ForEachLengthAndDevice([](std::size_t length) {
    const auto     probabilities = RandomValues<double>(37, 0, 1);
    const auto     mask = RandomRuns<std::uint8_t>(length);
    const Elements example{ AllocateArray(TheQueue(), ScalarType::Int16, length), OnDevice(mask) };
    QuantilesPlan  plan(TheQueue(), example, probabilities, Scalar(std::uint8_t{ 1 }));
    for (const auto & values : { RandomBits<short>(length), RandomValues<short>(length, -5, 5) })
    {
      std::vector<short> counted;
      for (std::size_t i = 0; i < length; ++i)
      {
        counted.insert(counted.end(), mask[i] == 1 ? 1 : 0, values[i]);
      }
      EXPECT_TRUE(Holds(plan.Run({ OnDevice(values), example.second }), Expected(counted, probabilities)));
    }
  });
}

TEST(Quantiles, OfNothingAreNaN)
{
  EXPECT_TRUE(std::isnan(TheQueue().Read<float>(Quantiles(TheQueue(), { OnDevice<float>({}) }, { 0.5 }).buffer, 1)[0]));
}

TEST(Quantiles, RejectsBadProbabilitiesAndMaskValues)
{
  const DeviceArray values = OnDevice<int>({ 1 });
  for (const double probability : { -0.1, 1.1, std::nan("") })
  {
    EXPECT_THROW(Quantiles(TheQueue(), { values }, { probability }), Error);
  }
  EXPECT_THROW(Quantiles(TheQueue(), { values, values }, { 0.5 }, Scalar(1.0)), Error);
}
} // namespace
} // namespace itkcl::test
