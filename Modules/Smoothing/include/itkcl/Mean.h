#ifndef itkcl_Mean_h
#define itkcl_Mean_h

#include "itkcl/Cost.h"
#include "itkcl/DeviceRun.h"

namespace itkcl
{
/** Makes the run's output as the mean of the box of `radius` around each pixel, component by component. Beyond the
 * input, its edge repeats. */
void
GenerateMean(DeviceRun & run, ScalarType outputType, const Extent & radius);

/** The same, but the mean is over the part of the box that lies in the input. */
void
GenerateCroppedMean(DeviceRun & run, const Extent & radius);

/** For a filter that sums boxes on the device, and whose code in ITK takes so long for each pixel of a box. */
Cost
CostOfBoxSum(const Extent & radius, double itkNanosecondsPerTerm);
} // namespace itkcl

#endif
