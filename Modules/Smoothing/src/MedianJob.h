#ifndef itkcl_MedianJob_h
#define itkcl_MedianJob_h

#include "itkcl/Queue.h"

namespace itkcl
{
/** A median between images of one type. */
struct MedianJob
{
  Queue &             queue;
  const DeviceImage & input;
  const DeviceImage & output;
  const Region &      region;
  const Extent &      radius;

  Extent
  InputsOf(const Extent & tile) const
  {
    return Region{ {}, tile }.Padded(radius).size;
  }
};

/** Sorts the inputs of each tile once, for all its pixels. Returns false, having done nothing, if bisection costs less,
 * as it does where most of a window lies beyond the image. */
bool
TryRanking(const MedianJob & job);
} // namespace itkcl

#endif
