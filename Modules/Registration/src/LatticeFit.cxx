#include "itkcl/LatticeFit.h"

#include "SplineLines.h"
#include "itkcl/ItemForEach.h"
#include "itkcl/kernels/LatticeFit.h"
#include "itkcl/kernels/LogBins.h"
#include "itkcl/kernels/SplineLines.h"

#include <algorithm>
#include <numeric>

namespace itkcl
{
namespace
{
/** Longer ones leave a device idle, and shorter ones write more sums. */
constexpr cl_int LongestSegment = 32;

/** The twin of the kernel's. */
struct Segment
{
  cl_int begin;
  cl_int end;
  cl_int firstPoint;
};

std::vector<Segment>
CutIntoSegments(const std::vector<cl_int> & firstPoints)
{
  std::vector<Segment> segments;
  for (cl_int sample = 0; sample < static_cast<cl_int>(firstPoints.size()); ++sample)
  {
    if (sample == 0 || firstPoints[sample] != segments.back().firstPoint ||
        sample - segments.back().begin == LongestSegment)
    {
      segments.push_back({ sample, sample, firstPoints[sample] });
    }
    ++segments.back().end;
  }
  return segments;
}

/** For each control point, the range of the segments that it supports. */
std::vector<cl_int2>
FindSegmentsOfPoints(const std::vector<Segment> & segments, const SplineAxis & samples)
{
  const auto countUpTo = [&](cl_int point) {
    const auto startsBy = [point](const Segment & segment) { return segment.firstPoint <= point; };
    return static_cast<cl_int>(std::partition_point(segments.begin(), segments.end(), startsBy) - segments.begin());
  };
  std::vector<cl_int2> ranges(samples.controlPoints);
  for (cl_int point = 0; point < samples.controlPoints; ++point)
  {
    ranges[point] = { { countUpTo(point - samples.taps), countUpTo(point) } };
  }
  return ranges;
}
} // namespace

LatticeFit::Axis::Axis(Queue & queue, const SplineAxis & samples)
  : controlPoints(samples.controlPoints)
{
  const std::vector<Segment> cuts = CutIntoSegments(samples.first);
  segmentCount = static_cast<cl_int>(cuts.size());
  segments = queue.Write(cuts);
  segmentsOfPoints = queue.Write(FindSegmentsOfPoints(cuts, samples));

  std::vector<float> squares;
  std::vector<float> cubes;
  for (auto sample = samples.weights.begin(); sample != samples.weights.end(); sample += samples.taps)
  {
    const double sumOfSquares = std::inner_product(sample, sample + samples.taps, sample, 0.0);
    std::for_each_n(sample, samples.taps, [&](double weight) {
      squares.push_back(static_cast<float>(weight * weight));
      cubes.push_back(static_cast<float>(weight * weight * weight / sumOfSquares));
    });
  }
  confidenceWeights = queue.Write(squares);
  residualWeights = queue.Write(cubes);
}

LatticeFit::LatticeFit(Queue & queue, const SplineAxes & axes, const DeviceImage & values, DeviceImage confidence)
  : m_Queue(queue)
  , m_Taps(axes.at(0).taps)
  , m_Confidence(std::move(confidence))
{
  m_Program.RequireDouble().Define("TAPS", m_Taps);
  m_Program.Add(kernels::SplineLines()).Add(kernels::LogBins()).Add(kernels::LatticeFit());
  for (const SplineAxis & samples : axes)
  {
    m_Axes.emplace_back(queue, samples);
  }
  m_Denominators = this->Contract(values, &Axis::confidenceWeights, "SumConfidences", { KernelArgument(m_Confidence) });
}

void
LatticeFit::AddResidual(const DeviceImage &        values,
                        const LogBins &            bins,
                        const std::vector<float> & sharpened,
                        const DeviceImage &        lattice) const
{
  std::vector<cl_float2> lines(sharpened.size());
  for (std::size_t bin = 0; bin < lines.size(); ++bin)
  {
    lines[bin] = { { sharpened[bin], bin + 1 < lines.size() ? sharpened[bin + 1] - sharpened[bin] : 0 } };
  }
  const Buffer      table = m_Queue.Write(lines);
  const DeviceImage numerators =
    this->Contract(values,
                   &Axis::residualWeights,
                   "SumResiduals",
                   { KernelArgument(m_Confidence), KernelArgument(table), KernelArgument(bins) });

  const Grid grid = ItemForEach(m_Queue, lattice.count);
  m_Queue.Launch(m_Program, "AddQuotients", grid, numerators, m_Denominators, lattice.count, lattice);
}

DeviceImage
LatticeFit::Contract(DeviceImage image,
                     Buffer Axis::*              weights,
                     const char *                kernel,
                     std::vector<KernelArgument> arguments) const
{
  const Device & device = m_Queue.GetDevice();
  for (auto axis = static_cast<unsigned int>(m_Axes.size()); axis-- > 0; kernel = "SumSegments", arguments.clear())
  {
    const Axis &      along = m_Axes[axis];
    Region            region = image.region;
    const SplineLines toSegments(region.size, 1, axis, along.segmentCount);
    region.size[axis] = along.segmentCount * m_Taps;
    const DeviceImage sums = AllocateImage(m_Queue, image.type, region);
    arguments.insert(arguments.begin(),
                     { KernelArgument(image),
                       KernelArgument(along.segments),
                       KernelArgument(along.*weights),
                       KernelArgument(toSegments),
                       KernelArgument(sums) });
    m_Queue.LaunchWith(m_Program, kernel, toSegments.GetGrid(device), arguments);

    const SplineLines toPoints(region.size, 1, axis, along.controlPoints);
    region.size[axis] = along.controlPoints;
    image = AllocateImage(m_Queue, image.type, region);
    m_Queue.Launch(m_Program,
                   "GatherSegments",
                   toPoints.GetGrid(device),
                   sums,
                   along.segments,
                   along.segmentsOfPoints,
                   toPoints,
                   image);
  }
  return image;
}
} // namespace itkcl
