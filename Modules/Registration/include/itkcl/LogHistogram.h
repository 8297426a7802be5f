#ifndef itkcl_LogHistogram_h
#define itkcl_LogHistogram_h

#include "itkcl/Queue.h"

namespace itkcl
{
/** Evenly spaced bin centres. LogBins.cl has its twin. */
struct LogBins
{
  float  first;
  float  spacing;
  cl_int count;
};

/** N4's histogram, in which a value is shared between the two nearest centres. */
struct LogHistogram
{
  LogBins            bins;
  std::vector<float> counts;
};

/** Where the bins start. */
enum class LowestBin : std::uint8_t
{
  Minimum,
  MinimumWithoutRecords ///< As in ITK 5, which passes over each value that exceeds all before it.
};

/** Of the floats that are not NaN. The same in every run. Throws Unsupported if one is infinite. */
LogHistogram
ComputeLogHistogram(Queue & queue, const DeviceArray & values, unsigned int binCount, LowestBin lowest);

/** For each bin, the value that a pixel there is expected to have without bias. Deconvolves the histogram by a Gaussian
 * with ITK's FFT, on the host. */
std::vector<float>
Sharpen(const LogHistogram & histogram, float fullWidthAtHalfMaximum, float wienerNoise);
} // namespace itkcl

#endif
