#ifndef itkcl_Shrink_h
#define itkcl_Shrink_h

#include "itkcl/DeviceRun.h"

namespace itkcl
{
/** Makes the run's output of the input pixels at index * factors + offset. */
void
Shrink(DeviceRun & run, const Extent & factors, const Extent & offset);

/** Makes the run's output of the means of bins, which start at index * factors. Unless it `rounds`, a mean is cast. */
void
BinShrink(DeviceRun & run, const Extent & factors, bool rounds);
} // namespace itkcl

#endif
