#ifndef itkcl_CentralDifferences_h
#define itkcl_CentralDifferences_h

#include "itkcl/DeviceRun.h"

/** \file
 * The gradient by central differences, in ITK's arithmetic. Beyond the input, its edge repeats.
 */

namespace itkcl
{
/** For each axis of `image`, the weight of the next pixel, rounded to TWeight. That of the one before is its negative.
 */
template <typename TWeight, typename TImage>
std::vector<double>
CentralDifferenceWeights(const TImage & image, bool usesSpacing)
{
  std::vector<double> weights;
  for (const double spacing : image.GetSpacing())
  {
    weights.push_back(static_cast<TWeight>(usesSpacing ? 0.5 * (1 / spacing) : 0.5));
  }
  return weights;
}

/** Makes the run's output, of a real type and with a component for each weight. Each gradient is multiplied by
 * `direction`, a square matrix by rows, unless that is empty. */
void
GenerateGradient(DeviceRun & run, const std::vector<double> & weights, const std::vector<double> & direction);

/** Makes the run's output as the length of the gradient. */
void
GenerateGradientMagnitude(DeviceRun & run, const std::vector<double> & weights);
} // namespace itkcl

#endif
