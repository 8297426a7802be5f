#ifndef itkcl_test_Arrays_h
#define itkcl_test_Arrays_h

#include "Devices.h"
#include "Random.h"
#include "itkcl/Operator.h"

#include <algorithm>
#include <cstring>

namespace itkcl::test
{
/** Around the ends of packs and of tiles, and many tiles. */
constexpr std::array<std::size_t, 10> Lengths{ 0, 1, 255, 4095, 4096, 4097, 8191, 8192, 8193, 70001 };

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

/** From the whole of the type, so with NaN among floats. */
template <typename T>
std::vector<T>
RandomBits(std::size_t count, std::uint64_t seed = 1)
{
  std::mt19937_64 generator(seed);
  std::vector<T>  values(count);
  for (T & value : values)
  {
    const std::uint64_t bits = generator();
    std::memcpy(&value, &bits, sizeof(T));
  }
  return values;
}

/** Runs of equal keys, from single elements to longer than a tile. */
template <typename T>
std::vector<T>
RandomRuns(std::size_t count)
{
  Random         random(count);
  std::vector<T> keys;
  while (keys.size() < count)
  {
    const std::int64_t longest = random.Integer(0, 99) == 0 ? 20000 : 6;
    keys.insert(keys.end(), random.Integer(1, longest), static_cast<T>(random.Integer(0, 3)));
  }
  keys.resize(count);
  return keys;
}

/** Compares types, lengths and bits. */
template <typename T>
testing::AssertionResult
Holds(const DeviceArray & array, const std::vector<T> & expected)
{
  if (array.type != ScalarTypeOf<T>() || array.count != expected.size())
  {
    return testing::AssertionFailure() << array.count << " " << TraitsOf(array.type).name << " instead of "
                                       << expected.size() << " " << TraitsOf(ScalarTypeOf<T>()).name;
  }
  const auto bytes = TheQueue().Read<char>(array.buffer, expected.size() * sizeof(T));
  const auto wrong = std::mismatch(bytes.begin(), bytes.end(), reinterpret_cast<const char *>(expected.data())).first;
  if (wrong == bytes.end())
  {
    return testing::AssertionSuccess();
  }
  const std::size_t index = (wrong - bytes.begin()) / sizeof(T);
  return testing::AssertionFailure() << "element " << index << " of " << expected.size() << " is "
                                     << Scalar(array.type, &bytes[index * sizeof(T)]).As<double>() << " instead of "
                                     << +expected[index];
}

/** Calls `test` with a zero of each scalar type, between guard zones. */
template <typename TTest>
void
ForEachType(const TTest & test)
{
  for (int type = 0; type <= static_cast<int>(ScalarType::Float64); ++type)
  {
    SCOPED_TRACE(TraitsOf(static_cast<ScalarType>(type)).name);
    const GuardedScope guarded;
    VisitType(static_cast<ScalarType>(type), test);
  }
}

/** Calls `test` with each of the lengths on each kind of device, between guard zones. */
template <typename TTest>
void
ForEachLengthAndDevice(const TTest & test)
{
  ForEachKindOfDevice([&] {
    for (const std::size_t length : Lengths)
    {
      SCOPED_TRACE("length " + std::to_string(length));
      const GuardedScope guarded;
      test(length);
    }
  });
}

/** Composes maps x -> a x + b modulo 2^16, with the lowest bit of a taken as set so that none forgets its input.
 * It is associative but not commutative, so a result shows any operand that is missing or out of order. */
struct Composition
{
  static constexpr std::uint32_t Neutral = 1 << 16;

  static std::uint32_t
  Operate(std::uint32_t earlier, std::uint32_t later)
  {
    const std::uint32_t scale = later >> 16 | 1;
    return (earlier >> 16 | 1) * scale << 16 | ((earlier * scale + later) & 0xFFFF);
  }

  static Operator
  OnDevice()
  {
    static const KernelSource source("Composition.cl", R"(
      INLINE OUTPUT Neutral(void) { return 1 << 16; }
      INLINE OUTPUT Operate(OUTPUT earlier, OUTPUT later)
      {
        const uint scale = later >> 16 | 1;
        return (earlier >> 16 | 1) * scale << 16 | ((earlier * scale + later) & 0xFFFF);
      })");
    return { ScalarType::UInt32, source };
  }
};
} // namespace itkcl::test

#endif
