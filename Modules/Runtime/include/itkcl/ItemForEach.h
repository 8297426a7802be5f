#ifndef itkcl_ItemForEach_h
#define itkcl_ItemForEach_h

#include "itkcl/Queue.h"

#include <algorithm>

namespace itkcl
{
/** At least `count` work-items, and at least one group. Small groups spread a few work-items over more of a device. */
inline Grid
ItemForEach(const Queue & queue, std::uint64_t count, std::size_t largestGroup = SIZE_MAX)
{
  const std::size_t groupSize = std::min(queue.GetDevice().GroupSize(), largestGroup);
  return { std::max<std::uint64_t>(DivideRoundingUp(count, groupSize), 1), groupSize };
}
} // namespace itkcl

#endif
