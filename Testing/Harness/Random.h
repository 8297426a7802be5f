#ifndef itkcl_test_Random_h
#define itkcl_test_Random_h

#include <cstdint>
#include <random>
#include <vector>

namespace itkcl::test
{
/** Seeded choices that are the same with every standard library, as its distributions are not. */
class Random
{
public:
  explicit Random(std::uint64_t seed)
    : m_Generator(seed)
  {}

  /** Both bounds are included. */
  std::int64_t
  Integer(std::int64_t low, std::int64_t high)
  {
    return low + static_cast<std::int64_t>(m_Generator() % static_cast<std::uint64_t>(high - low + 1));
  }

  double
  Real(double low, double high)
  {
    return low + (high - low) * static_cast<double>(m_Generator() >> 11) * 0x1p-53;
  }

  bool
  Flip()
  {
    return this->Integer(0, 1) == 1;
  }

  template <typename T>
  T
  Pick(const std::vector<T> & choices)
  {
    return choices[this->Integer(0, static_cast<std::int64_t>(choices.size()) - 1)];
  }

private:
  std::mt19937_64 m_Generator;
};
} // namespace itkcl::test

#endif
