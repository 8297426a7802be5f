#ifndef itkcl_BoxSum_h
#define itkcl_BoxSum_h

#include "itkcl/Queue.h"

namespace itkcl
{
/** What to sum over boxes, and what to make of the sums; see BoxSum.cl. */
struct BoxSum
{
  Extent     radius;
  ScalarType sumType;
  Program    formula;
  Parameters parameters{};
  bool       crops{}; ///< Whether a box ends with the input. Otherwise the input's edge repeats.
  Buffer tally{}; ///< If given, a UInt64 that grows by the number of pixels for which the formula's IsTallied holds.
};

/** The pixels in a box. Throws Unsupported if there are 2^31 or more, or if a radius is beyond 2^16. */
std::int64_t
CheckedBoxVolume(const Extent & radius);

/** Computes `region` of a scalar `output`. The order of the additions depends on the device and the region. */
void
SumBoxes(Queue &             queue,
         const DeviceImage & input,
         const DeviceImage & output,
         const Region &      region,
         const BoxSum &      box);
} // namespace itkcl

#endif
