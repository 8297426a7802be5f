#include "itkcl/ImageHistogram.h"

#include "itkcl/Histogram.h"
#include "itkcl/Statistics.h"

#include <algorithm>
#include <cmath>

namespace itkcl
{
namespace
{
using HistogramType = itk::Statistics::Histogram<double>;

HistogramType::Pointer
MakeEmptyHistogram(unsigned int binCount, double lower, double upper)
{
  HistogramType::SizeType size(1);
  size.Fill(binCount);
  HistogramType::MeasurementVectorType lowerBound(1, lower);
  HistogramType::MeasurementVectorType upperBound(1, upper);

  auto histogram = HistogramType::New();
  histogram->SetMeasurementVectorSize(1);
  histogram->Initialize(size, lowerBound, upperBound);
  return histogram;
}

Bins
BinsOf(const HistogramType & histogram)
{
  std::vector<double> edges = histogram.GetDimensionMins(0);
  const double        upper = histogram.GetDimensionMaxs(0).back();
  // ITK's binary search stops where it starts for a NaN, and its last bin includes its upper edge.
  const std::size_t binOfNaN = edges.size() / 2;
  const bool        isConstant = edges.front() == upper;
  edges.push_back(upper);
  const bool ascends = std::adjacent_find(edges.begin(), edges.end(), std::not_fn(std::less<>())) == edges.end();
  edges.back() = std::nextafter(upper, HUGE_VAL);
  if (!(ascends || isConstant) || !std::all_of(edges.begin(), edges.end(), [](double e) { return std::isfinite(e); }))
  {
    throw Unsupported("the histogram's bins overlap or are not finite");
  }
  return { edges, binOfNaN };
}
} // namespace

HistogramType::Pointer
ComputeImageHistogram(Queue &          queue,
                      const Elements & input,
                      const Scalar &   maskValue,
                      unsigned int     binCount,
                      bool             fitsRange)
{
  if (binCount == 0 || binCount >= LongestAxis)
  {
    throw Unsupported("the histogram has no bins, or 2^29 or more");
  }
  double lower = TraitsOf(input.values.type).lowest - 0.5;
  double upper = TraitsOf(input.values.type).highest + 0.5;
  if (fitsRange)
  {
    constexpr double marginalScale = 100;
    const Extremes   extremes = ComputeExtremes(queue, input, maskValue);
    lower = extremes.minimum.As<double>();
    upper = extremes.maximum.As<double>();
    upper += (upper - lower) / binCount / marginalScale;
  }

  HistogramType::Pointer histogram = MakeEmptyHistogram(binCount, lower, upper);
  const auto             counts =
    queue.Read<std::uint64_t>(Histogram(queue, input, BinsOf(*histogram), maskValue).buffer, binCount);
  for (unsigned int bin = 0; bin < binCount; ++bin)
  {
    histogram->SetFrequency(bin, counts[bin]);
  }
  return histogram;
}
} // namespace itkcl
