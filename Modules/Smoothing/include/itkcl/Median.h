#ifndef itkcl_Median_h
#define itkcl_Median_h

#include "itkcl/Cost.h"
#include "itkcl/Queue.h"

namespace itkcl
{
/** Computes `region` of `output` as the median of the box of `radius` around each pixel, cast to the output's type.
 * Beyond the input, its edge repeats. Values are ordered as in Key.cl, which gives a NaN a place.
 *
 * Past 125 pixels, a window takes scratch memory for up to 2^25 sorted inputs, or for 2^20 if the memory is short. */
void
Median(Queue &             queue,
       const DeviceImage & input,
       const DeviceImage & output,
       const Region &      region,
       const Extent &      radius);

/** Of Median(), and of ITK's filter. */
Cost
CostOfMedian(const Extent & radius);
} // namespace itkcl

#endif
