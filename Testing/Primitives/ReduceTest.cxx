#include "Arrays.h"
#include "itkcl/Reduce.h"

#include <cmath>
#include <numeric>

namespace itkcl::test
{
namespace
{
template <typename T>
T
Reduced(const Reduction & reduction, const Elements & input, const Parameters & parameters = {})
{
  return TheQueue().Read<T>(Reduce(TheQueue(), reduction, input, parameters), 1).front();
}

TEST(Reduce, AddsInAWiderType)
{
  ForEachLengthAndDevice([](std::size_t length) {
    const auto values = RandomValues<int>(length, -1e9, 2e9);
    EXPECT_EQ(Reduced<std::int64_t>(Operator::Sum(ScalarType::Int64), { OnDevice(values) }),
              std::accumulate(values.begin(), values.end(), std::int64_t{}));
  });
}

TEST(Reduce, FindsTheExtremesOfEveryType)
{
  ForEachType([](auto zero) {
    using T = decltype(zero);
    // The values lie on one side of zero where they can, which a wrong neutral value would then beat.
    const auto low = RandomValues<T>(20001, std::is_signed_v<T> ? -100 : 0, std::is_signed_v<T> ? -5 : 1);
    const auto high = RandomValues<T>(20001, 5, 100);
    EXPECT_EQ(Reduced<T>(Operator::Maximum(ScalarTypeOf<T>()), { OnDevice(low) }),
              *std::max_element(low.begin(), low.end()));
    EXPECT_EQ(Reduced<T>(Operator::Minimum(ScalarTypeOf<T>()), { OnDevice(high) }),
              *std::min_element(high.begin(), high.end()));

    const auto located = Reduced<Located<T>>(ArgMaximum(), { OnDevice(high) });
    ASSERT_EQ(located.index, std::max_element(high.begin(), high.end()) - high.begin());
    EXPECT_EQ(located.value, high[located.index]);
  });
}

TEST(Reduce, LocatesTheFirstOfEqualMinima)
{
  ForEachLengthAndDevice([](std::size_t length) {
    const auto values = RandomValues<short>(length, 10, 500);
    EXPECT_EQ(Reduced<Located<short>>(ArgMinimum(), { OnDevice(values) }).index,
              length == 0 ? Located<short>::Nowhere : std::min_element(values.begin(), values.end()) - values.begin());
  });
}

TEST(Reduce, SkipsNaNButNotInfinity)
{
  const Elements values{ OnDevice<float>({ NAN, -INFINITY, NAN, -INFINITY }) };
  EXPECT_EQ(Reduced<float>(Operator::Maximum(ScalarType::Float32), values), -INFINITY);
  EXPECT_EQ(Reduced<Located<float>>(ArgMaximum(), values).index, 1);
  EXPECT_EQ(Reduced<Located<float>>(ArgMaximum(), { OnDevice<float>({ NAN }) }).index, Located<float>::Nowhere);
}

TEST(Reduce, MultipliesAndWraps)
{
  auto          values = RandomBits<short>(20001);
  std::uint64_t product = 1;
  for (short & value : values)
  {
    value |= 1;
    product *= value;
  }
  EXPECT_EQ(Reduced<short>(Operator::Product(ScalarType::Int16), { OnDevice(values) }), static_cast<short>(product));
  EXPECT_EQ(Reduced<double>(Operator::Product(ScalarType::Float64), { OnDevice<float>({ 1.5, -4, 7 }) }), -42);
}

TEST(Reduce, TakesAnOperatorAndAFormula)
{
  static const KernelSource exclusiveOr("Xor.cl", R"(
    INLINE OUTPUT Neutral(void) { return 0; }
    INLINE OUTPUT Operate(OUTPUT a, OUTPUT b) { return a ^ b; })");
  static const KernelSource scaled("Scaled.cl", R"(
    typedef struct { uint scale; } Parameters;
    INLINE OUTPUT Apply(Element e, Parameters p) { return p.scale * e.value; })");
  const auto                values = RandomBits<unsigned int>(20001);
  EXPECT_EQ(
    Reduced<unsigned int>(Operator(ScalarType::UInt32, exclusiveOr).Of(scaled), { OnDevice(values) }, { Scalar(7U) }),
    std::transform_reduce(values.begin(), values.end(), 0U, std::bit_xor(), [](unsigned int v) { return 7 * v; }));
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
  const Elements            input{ OnDevice(a), OnDevice(b) };
  EXPECT_EQ(Reduced<std::int64_t>({ Program().Add(source), 8 }, input, { Scalar(3) }),
            3 * std::inner_product(a.begin(), a.end(), b.begin(), std::int64_t{}) + count * (count - 1) / 2);
  EXPECT_THROW(Reduce(TheQueue(), { Program().Add(source), 4 }, input, { Scalar(3) }), BuildError);
}

TEST(Reduce, TakesARegionOfAnImage)
{
  std::vector<int> values(7 * 5 * 3);
  std::iota(values.begin(), values.end(), 0);
  const DeviceImage image{ OnDevice(values), { { -2, 0, 4 }, { 7, 5, 3 } } };
  const DeviceImage part = Crop(TheQueue(), image, { { 0, 1, 5 }, { 2, 2, 1 } });
  EXPECT_EQ(Reduced<std::int64_t>(Operator::Sum(ScalarType::Int64), { part }), 44 + 45 + 51 + 52);
}

TEST(Reduce, GivesTheSameBitsInEveryRun)
{
  const Elements values{ OnDevice(RandomValues<float>(1000000, -1e6, 1e6)) };
  ReducePlan     plan(TheQueue(), Operator::Sum(ScalarType::Float32), values);
  const auto     first = TheQueue().Read<float>(plan.Run(values), 1);
  for (int run = 0; run < 10; ++run)
  {
    EXPECT_EQ(TheQueue().Read<float>(plan.Run(values), 1), first);
  }
}
} // namespace
} // namespace itkcl::test
