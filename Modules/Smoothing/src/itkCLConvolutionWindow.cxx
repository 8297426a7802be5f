#include "itkcl/ConvolutionWindow.h"

#include "itkCompensatedSummation.h"
#include "itkMath.h"

namespace itkcl
{
namespace
{
std::vector<double>
ValuesOf(DeviceRun & run, const HostImage & kernel, bool mayBeStale)
{
  return VisitType(kernel.type, [&](auto zero) {
    using Pixel = decltype(zero);
    if (mayBeStale)
    {
      const auto pixels = run.GetQueue().Read<Pixel>(run.Fetch(kernel, kernel.region).buffer, kernel.region.Count());
      return std::vector<double>(pixels.begin(), pixels.end());
    }
    const auto * const pixels = static_cast<const Pixel *>(kernel.pixels);
    return std::vector<double>(pixels, pixels + kernel.region.Count());
  });
}

double
SumOf(const std::vector<double> & values)
{
  itk::CompensatedSummation<double> sum;
  for (const double value : values)
  {
    sum += value;
  }
  return sum.GetSum();
}
} // namespace

WeightedWindow
ConvolutionWindow(DeviceRun & run, const HostImage & kernel, bool mayBeStale, bool isNormalized)
{
  if (kernel.pixels == nullptr || kernel.region.Count() == 0)
  {
    throw Unsupported("the kernel is empty");
  }
  const Extent & size = kernel.region.size;
  WeightedWindow window{ { size[0] / 2, size[1] / 2, size[2] / 2 }, {} };
  window.weights.resize(CheckedWindowSize(window.radius));

  const std::vector<double> values = ValuesOf(run, kernel, mayBeStale);
  const double              divisor = isNormalized ? SumOf(values) : 1;
  if (itk::Math::AlmostEquals(divisor, 0.0))
  {
    throw Unsupported("a kernel that sums to zero cannot be normalized");
  }

  // The kernel fills the window from its end, which mirrors it along every axis.
  const Region box{ {}, { size[0] | 1, size[1] | 1, size[2] | 1 } };
  auto         value = values.begin();
  for (std::int64_t row = 0; row < size[1] * size[2]; ++row, value += size[0])
  {
    const std::uint64_t first = box.BeginOf({ { 0, row % size[1], row / size[1] }, {} });
    std::transform(value, value + size[0], window.weights.rbegin() + first, [=](double v) { return v / divisor; });
  }
  return window;
}
} // namespace itkcl
