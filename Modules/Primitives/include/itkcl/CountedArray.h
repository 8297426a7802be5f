#ifndef itkcl_CountedArray_h
#define itkcl_CountedArray_h

#include "itkcl/Queue.h"

namespace itkcl
{
/** The room to make for a result of unknown length. */
struct Capacity
{
  std::uint64_t elements{ ~std::uint64_t{} };
};

/** The option that makes room for fewer results than there are elements. */
struct AtMost
{
  explicit AtMost(std::uint64_t elements)
    : answer{ elements }
  {}

  using Question = Capacity;
  Question answer;
};

/** A result whose length only the device knows so far. */
struct CountedArray
{
  DeviceArray room;  ///< Starts with as much of the result as fits.
  Buffer      count; ///< One UInt64: the length of the whole result.

  /** Waits for the count, and returns the array at that length, without a copy. Throws if it did not fit. */
  DeviceArray
  Resolve(Queue & queue) const;
};
} // namespace itkcl

#endif
