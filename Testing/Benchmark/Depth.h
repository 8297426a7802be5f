#ifndef itkcl_bench_Depth_h
#define itkcl_bench_Depth_h

#include <cstdint>

namespace itkcl::bench
{
/** How many copies of its input a filter's case stacks along z. */
inline std::int64_t depthFactor = 1;
} // namespace itkcl::bench

#endif
