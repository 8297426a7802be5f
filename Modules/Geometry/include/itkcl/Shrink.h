#ifndef itkcl_Shrink_h
#define itkcl_Shrink_h

#include "itkcl/DeviceRun.h"

#include <algorithm>

namespace itkcl
{
/** Of an itk::FixedArray. */
template <typename TArray>
Extent
ToFactors(const TArray & array)
{
  Extent factors{ 1, 1, 1 };
  for (unsigned int axis = 0; axis < std::min(TArray::Length, AxisCount); ++axis)
  {
    factors[axis] = array[axis];
  }
  return factors;
}

/** Makes the run's output of the input pixels at index * factors + offset. */
void
Shrink(DeviceRun & run, const Extent & factors, const Extent & offset);

/** Makes the run's output of the means of bins, which start at index * factors. Unless it `rounds`, a mean is cast. */
void
BinShrink(DeviceRun & run, const Extent & factors, bool rounds);
} // namespace itkcl

#endif
