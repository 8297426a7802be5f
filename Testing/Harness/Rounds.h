#ifndef itkcl_test_Rounds_h
#define itkcl_test_Rounds_h

#include <atomic>
#include <cstdint>
#include <cstdlib>
#include <string>

namespace itkcl::test
{
/** ITKCL_TEST_ROUNDS, or 1. Seeded tests try that many times as many cases. */
inline int
GetRounds()
{
  const char * const text = std::getenv("ITKCL_TEST_ROUNDS");
  return text == nullptr ? 1 : std::stoi(text);
}

inline std::atomic<std::uint64_t> caseCount{};

inline void
CountCase()
{
  ++caseCount;
}
} // namespace itkcl::test

#endif
