#ifndef itkcl_Labeling_Launches_h
#define itkcl_Labeling_Launches_h

#include "itkcl/Queue.h"

namespace itkcl
{
/** At least `count` work-items, and at least one group. */
Grid
ItemForEach(const Queue & queue, std::uint64_t count);

/** Computes all of `output` from an input of its layout; see Paint.cl. */
void
Paint(Queue &             queue,
      const Program &     formula,
      const DeviceArray & input,
      const DeviceArray & output,
      const Buffer &      directory,
      const Buffer &      entries,
      const Parameters &  parameters);
} // namespace itkcl

#endif
