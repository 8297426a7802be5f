#ifndef itkcl_bench_Timing_h
#define itkcl_bench_Timing_h

#include <chrono>

namespace itkcl::bench
{
template <typename TWork>
double
SecondsOf(const TWork & work)
{
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}
} // namespace itkcl::bench

#endif
