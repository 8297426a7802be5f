#include "itkcl/ImageHistogram.h"

#include "itkcl/Histogram.h"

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

/** ITK's last bin also takes what is almost equal to its upper edge. This is the first number beyond that. */
double
BeyondLastBin(double upper)
{
  constexpr int mostUlps = 4;
  double        edge = upper + 0.1 * std::numeric_limits<double>::epsilon();
  for (int step = 0; step <= mostUlps && itk::Math::AlmostEquals(edge, upper); ++step)
  {
    edge = std::nextafter(edge, HUGE_VAL);
  }
  return edge;
}

Bins
BinsOf(const HistogramType & histogram)
{
  std::vector<double> edges = histogram.GetDimensionMins(0);
  const double        upper = histogram.GetDimensionMaxs(0).back();
  // ITK's binary search stops where it starts for a NaN.
  const std::size_t binOfNaN = edges.size() / 2;
  const bool        isConstant = edges.front() == upper;
  edges.push_back(upper);
  const bool ascends = std::adjacent_find(edges.begin(), edges.end(), std::not_fn(std::less<>())) == edges.end();
  edges.back() = BeyondLastBin(upper);
  if (!(ascends || isConstant) || !std::all_of(edges.begin(), edges.end(), [](double e) { return std::isfinite(e); }))
  {
    throw Unsupported("the histogram's bins overlap or are not finite");
  }
  return { edges, binOfNaN };
}
} // namespace

HistogramType::Pointer
ComputeImageHistogram(DeviceRun &               run,
                      const MaskedImage &       input,
                      const Region &            part,
                      const HistogramSettings & settings)
{
  if (settings.binCount == 0 || settings.binCount >= LongestAxis)
  {
    // No case for ITK's code, which would crash or exhaust the memory.
    throw Error("a histogram needs at least one bin, and fewer than 2^29");
  }
  const auto binCount = static_cast<unsigned int>(settings.binCount);
  double     lower = settings.lower.value_or(TraitsOf(input.image.type).lowest - 0.5);
  double     upper = settings.upper.value_or(TraitsOf(input.image.type).highest + 0.5);
  if (settings.fitsRange)
  {
    const Extremes extremes = ComputeExtremes(run, input, part);
    lower = extremes.minimum.As<double>();
    upper = extremes.maximum.As<double>();
    upper += (upper - lower) / binCount / settings.marginalScale;
  }

  HistogramType::Pointer histogram = MakeEmptyHistogram(binCount, lower, upper);
  const Bins             bins = BinsOf(*histogram);
  run.ForEachPiece({ input.image, input.mask }, part, [&](const std::vector<DeviceImage> & pieces) {
    Queue &    queue = run.GetQueue();
    const auto counts =
      queue.Read<std::uint64_t>(Histogram(queue, { pieces[0], pieces[1] }, bins, input.maskValue).buffer, binCount);
    for (unsigned int bin = 0; bin < binCount; ++bin)
    {
      histogram->IncreaseFrequency(bin, counts[bin]);
    }
  });
  return histogram;
}
} // namespace itkcl
