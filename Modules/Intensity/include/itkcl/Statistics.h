#ifndef itkcl_Statistics_h
#define itkcl_Statistics_h

#include "itkcl/DeviceRun.h"
#include "itkcl/Elements.h"

namespace itkcl
{
/** In the elements' type. A NaN is skipped; of no elements, they are the type's highest and lowest finite value. */
struct Extremes
{
  Scalar minimum;
  Scalar maximum;
};

/** What one reduction finds. */
struct Statistics
{
  Extremes extremes;
  double   sum;
  double   sumOfSquares;
};

/** The pixels of an image where a mask equals a value, or all of them if the mask is absent. */
struct MaskedImage
{
  HostImage image;
  HostImage mask{};
  Scalar    maskValue{};
};

/** Of a sample, by ITK's formulas. Where rounding makes its variance negative, this is zero. */
struct MeanAndVariance
{
  MeanAndVariance(double sum, double sumOfSquares, std::uint64_t count);

  double mean;
  double variance;
};

/** If the input has a second array, only the elements where that equals `maskValue` count. Waits for the result. */
Extremes
ComputeExtremes(Queue & queue, const Elements & input, const Scalar & maskValue = {});

/** The sums are compensated, so good to the last bit or two at any length. Waits for the result. */
Statistics
ComputeStatistics(Queue & queue, const DeviceArray & input);

/** The same for a part of an image, in pieces if need be. */
Extremes
ComputeExtremes(DeviceRun & run, const MaskedImage & input, const Region & part);

/** For a part of the run's primary input. */
Statistics
ComputeStatistics(DeviceRun & run, const Region & part);
} // namespace itkcl

#endif
