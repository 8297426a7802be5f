#ifndef itkcl_Median_h
#define itkcl_Median_h

#include "itkcl/Cost.h"
#include "itkcl/Queue.h"

namespace itkcl
{
/** Computes `region` of `output` as the median of the box of `radius` around each pixel, cast to the output's type.
 * Beyond the input, its edge repeats. Values are ordered as in Key.cl, which gives a NaN a place. */
void
Median(Queue &             queue,
       const DeviceImage & input,
       const DeviceImage & output,
       const Region &      region,
       const Extent &      radius);

Cost
CostOfMedian(const Extent & radius);
} // namespace itkcl

#endif
