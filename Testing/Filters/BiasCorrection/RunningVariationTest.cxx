#include "Devices.h"

#include "itkcl/RunningVariation.h"

#include <cmath>

namespace itkcl::test
{
namespace
{
/** The recurrence one value at a time, with its state in T. */
template <typename T>
double
SerialVariation(const std::vector<float> & values)
{
  T count = 0;
  T mean = 0;
  T squares = 0;
  for (const double value : values)
  {
    if (!std::isnan(value))
    {
      count += 1;
      squares = static_cast<T>(squares + (value - mean) * (value - mean) * (count - 1.0) / count);
      mean = static_cast<T>(mean + (value - mean) / count);
    }
  }
  return std::sqrt(squares / (count - 1.0)) / mean;
}

/** A smooth cube of ratios near one, with a hole. */
std::vector<float>
MakeRatios(int side, double amplitude)
{
  std::vector<float> ratios;
  for (int row = 0; row < side * side; ++row)
  {
    const double y = std::sin(5.0 * (row % side) / side);
    const double z = std::cos(2.0 * row / side / side);
    for (int x = 0; x < side; ++x)
    {
      ratios.push_back(x < side / 4 && y > 0.9 ? NAN : static_cast<float>(1 + amplitude * (y * x / side + 3 * z)));
    }
  }
  return ratios;
}

float
OnDevice(const std::vector<float> & values, bool isRough = false)
{
  return RunningVariation(TheQueue(), { TheQueue().Write(values), ScalarType::Float32, values.size() }, isRough);
}

TEST(RunningVariation, RoundsAsTheSerialRecurrenceDoes)
{
  ForEachKindOfDevice([] {
    const GuardedScope guarded;
    for (const auto & [side, amplitude] :
         { std::pair(2, 1e-2), { 17, 1e-3 }, { 63, 1e-2 }, { 63, 1e-3 }, { 90, 1e-4 } })
    {
      const std::vector<float> ratios = MakeRatios(side, amplitude);
      const double             expected = SerialVariation<float>(ratios);
      EXPECT_NEAR(OnDevice(ratios), expected, 5e-4 * expected) << side << ", " << amplitude;
      EXPECT_NEAR(OnDevice(ratios, true), expected, 0.6 * expected);
    }
  });
  const std::vector<float> ratios = MakeRatios(63, 1e-3);
  EXPECT_GT(SerialVariation<float>(ratios), 1.1 * SerialVariation<double>(ratios)) << "the true value would pass too";
}

TEST(RunningVariation, StopsCountingWhereAFloatDoes)
{
  const std::vector<float> ratios = MakeRatios(280, 1e-3);
  const double             expected = SerialVariation<float>(ratios);
  EXPECT_NEAR(OnDevice(ratios), expected, 5e-4 * expected);
}

TEST(RunningVariation, IsZeroForAConstantAndUndefinedForOneValue)
{
  EXPECT_EQ(OnDevice(std::vector(5000, 1.0F)), 0);
  EXPECT_EQ(OnDevice(std::vector(5000, 1.0F), true), 0);
  EXPECT_TRUE(std::isnan(OnDevice({ NAN, 1.5F })));
}
} // namespace
} // namespace itkcl::test
