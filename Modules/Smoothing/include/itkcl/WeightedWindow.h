#ifndef itkcl_WeightedWindow_h
#define itkcl_WeightedWindow_h

#include "itkcl/BoundaryCondition.h"
#include "itkcl/Cost.h"
#include "itkcl/DeviceRun.h"

/** \file
 * Filters that weigh each pixel of a box. They compute in double and in ITK's order, so their results are ITK's.
 */

namespace itkcl
{
/** A weight for each pixel of a box, with x varying fastest. */
struct WeightedWindow
{
  Extent              radius;
  std::vector<double> weights;
};

/** The pixels in a box, however absurd its radius. */
double
WindowSize(const Extent & radius);

/** The same, for making room for the weights. Throws Unsupported past 2^24. */
std::size_t
CheckedWindowSize(const Extent & radius);

/** Makes the run's output as the weighted sum around each pixel, over `divisor`, component by component. */
void
GenerateWeightedSum(DeviceRun &               run,
                    const WeightedWindow &    window,
                    const BoundaryCondition & boundary,
                    double                    divisor = 1);

/** A Gaussian of the difference between two values, tabulated up to four times sigma and zero beyond. */
struct RangeGaussian
{
  double        sigma;
  std::uint64_t sampleCount;
};

/** Makes the run's output as the mean around each pixel, weighted by the window and by the Gaussian of each value's
 * difference from the centre's. Beyond the input, its edge repeats. */
void
GenerateBilateral(DeviceRun & run, const WeightedWindow & domain, const RangeGaussian & range);

/** Of GenerateWeightedSum(), and of ITK's neighbourhood operators. */
Cost
CostOfWeightedSum(const Extent & radius, unsigned int components);

/** Of GenerateBilateral(), and of ITK's filter. */
Cost
CostOfBilateral(const Extent & radius);
} // namespace itkcl

#endif
