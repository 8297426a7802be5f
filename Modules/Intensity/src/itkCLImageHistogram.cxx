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

std::vector<std::uint64_t>
Count(Queue & queue, const Elements & pixels, const Scalar & maskValue, const Bins & bins)
{
  return queue.Read<std::uint64_t>(Histogram(queue, pixels, bins, maskValue).buffer, bins.edges.size() - 1);
}

/** What the pass that finds the range learns. */
struct Survey
{
  double minimum{ HUGE_VAL };
  double maximum{ -HUGE_VAL };

  /** How often each value of the type occurs, from its lowest on. Empty unless that spares a second upload. */
  std::vector<std::uint64_t> countsOfValues{};
};

Survey
SurveyImage(DeviceRun & run, const MaskedImage & input, const Region & part)
{
  const ScalarTraits & traits = TraitsOf(input.image.type);
  Survey               survey;
  run.ForEachPiece({ input.image, input.mask }, part, [&](const std::vector<DeviceImage> & pieces) {
    const Elements pixels{ pieces[0], pieces[1] };
    const Extremes extremes = ComputeExtremes(run.GetQueue(), pixels, input.maskValue);
    const auto     minimum = extremes.minimum.As<double>();
    const auto     maximum = extremes.maximum.As<double>();
    if (traits.bytes <= 2 && pieces[0].region != part && minimum <= maximum)
    {
      const Bins                       values = BinForEachInteger(minimum, maximum);
      const std::vector<std::uint64_t> counts = Count(run.GetQueue(), pixels, input.maskValue, values);
      survey.countsOfValues.resize(std::size_t{ 1 } << (8 * traits.bytes));
      const auto totals = survey.countsOfValues.begin() + static_cast<std::ptrdiff_t>(minimum - traits.lowest);
      std::transform(counts.begin(), counts.end(), totals, totals, std::plus<>());
    }
    survey.minimum = std::min(survey.minimum, minimum);
    survey.maximum = std::max(survey.maximum, maximum);
  });
  return survey;
}

/** Puts each value where Histogram() would. The first count is that of `lowest`. */
void
AddValues(HistogramType & histogram, const Bins & bins, const std::vector<std::uint64_t> & counts, double lowest)
{
  for (std::size_t i = 0; i < counts.size(); ++i)
  {
    const auto above = std::upper_bound(bins.edges.begin(), bins.edges.end(), lowest + static_cast<double>(i));
    if (above != bins.edges.begin() && above != bins.edges.end())
    {
      histogram.IncreaseFrequency(above - bins.edges.begin() - 1, counts[i]);
    }
  }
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
  const auto   binCount = static_cast<unsigned int>(settings.binCount);
  double       lower = settings.lower.value_or(TraitsOf(input.image.type).lowest - 0.5);
  double       upper = settings.upper.value_or(TraitsOf(input.image.type).highest + 0.5);
  const Survey survey = settings.fitsRange ? SurveyImage(run, input, part) : Survey();
  if (settings.fitsRange)
  {
    lower = survey.minimum;
    upper = survey.maximum;
    upper += (upper - lower) / binCount / settings.marginalScale;
  }

  HistogramType::Pointer histogram = MakeEmptyHistogram(binCount, lower, upper);
  const Bins             bins = BinsOf(*histogram);
  if (!survey.countsOfValues.empty())
  {
    AddValues(*histogram, bins, survey.countsOfValues, TraitsOf(input.image.type).lowest);
    return histogram;
  }
  run.ForEachPiece({ input.image, input.mask }, part, [&](const std::vector<DeviceImage> & pieces) {
    const auto counts = Count(run.GetQueue(), { pieces[0], pieces[1] }, input.maskValue, bins);
    for (unsigned int bin = 0; bin < binCount; ++bin)
    {
      histogram->IncreaseFrequency(bin, counts[bin]);
    }
  });
  return histogram;
}
} // namespace itkcl
