#ifndef itkcl_Statistics_h
#define itkcl_Statistics_h

#include "itkcl/Elements.h"

namespace itkcl
{
/** In the elements' type. A NaN is skipped; of no elements, they are the type's highest and lowest finite value. */
struct Extremes
{
  Scalar minimum;
  Scalar maximum;
};

struct Statistics
{
  Extremes extremes;
  double   sum;
  double   sumOfSquares;
};

/** If the input has a second array, only the elements where that equals `maskValue` count. Waits for the result. */
Extremes
ComputeExtremes(Queue & queue, const Elements & input, const Scalar & maskValue = {});

/** The sums are compensated, so good to the last bit or two at any length. Waits for the result. */
Statistics
ComputeStatistics(Queue & queue, const DeviceArray & input);
} // namespace itkcl

#endif
