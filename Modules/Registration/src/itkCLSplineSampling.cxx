#include "itkcl/SplineSampling.h"

#include "itkBSplineKernelFunction.h"
#include "itkCoxDeBoorBSplineKernelFunction.h"

#include <functional>

namespace itkcl
{
namespace
{
/** Past this, ITK's own refinement of a lattice, which it solves for in float, is no longer accurate. */
constexpr unsigned int HighestOrder = 7;

/** Past these, floats no longer tell neighbours apart. */
constexpr std::uint64_t MostPositions = 1 << 24;

std::function<double(double)>
BasisOf(unsigned int order)
{
  switch (order)
  {
    case 1:
      return itk::BSplineKernelFunction<1>::FastEvaluate;
    case 2:
      return itk::BSplineKernelFunction<2>::FastEvaluate;
    case 3:
      return itk::BSplineKernelFunction<3>::FastEvaluate;
    default:
      const auto kernel = itk::CoxDeBoorBSplineKernelFunction<3>::New();
      kernel->SetSplineOrder(order);
      return [kernel](double distance) { return kernel->Evaluate(distance); };
  }
}

float
SpansOf(const SplineDomain & domain)
{
  return static_cast<float>(domain.controlPoints - (domain.isClosed ? 0 : domain.order));
}

/** Spans for each unit of length. ITK counts them as if the axis were open. */
float
DensityOf(const SplineDomain & domain)
{
  return static_cast<float>(static_cast<float>(domain.controlPoints - domain.order) /
                            (static_cast<float>(domain.pixels - 1) * domain.spacing));
}

SplineAxis
Sample(const SplineDomain & domain, const std::function<float(std::int64_t)> & positionOf)
{
  if (domain.order == 0 || domain.order > HighestOrder || domain.controlPoints <= domain.order)
  {
    throw Unsupported("the spline's order is not from 1 to 7, or not below the number of control points");
  }
  if (domain.pixels < 2 || std::max(domain.pixels, domain.controlPoints) > MostPositions)
  {
    throw Unsupported("an axis has one pixel, or more than 2^24 pixels or control points");
  }

  const auto  basis = BasisOf(domain.order);
  const float spans = SpansOf(domain);
  // The ends of the image are moved just inside the domain, if they are within a thousandth of a pixel of its ends.
  const auto margin = static_cast<float>(DensityOf(domain) * domain.spacing * 1e-3F);
  SplineAxis axis{ static_cast<cl_int>(domain.controlPoints), static_cast<cl_int>(domain.order + 1) };
  for (std::uint64_t pixel = 0; pixel < domain.pixels; ++pixel)
  {
    float position = positionOf(static_cast<std::int64_t>(pixel));
    position = std::abs(position - spans) <= margin ? spans - margin : position;
    position = position < 0 && -position <= margin ? 0 : position;
    if (std::isnan(position) || position < 0 || position >= spans)
    {
      throw Unsupported("a pixel's position rounds to outside the spline's domain");
    }
    axis.first.push_back(static_cast<cl_int>(position));
    for (cl_int tap = 0; tap < axis.taps; ++tap)
    {
      const float offset = position - static_cast<float>(axis.first.back() + tap);
      axis.weights.push_back(static_cast<float>(basis(static_cast<float>(offset + 0.5 * (domain.order - 1)))));
    }
  }
  return axis;
}
} // namespace

SplineAxis
SampleByIndex(const SplineDomain & domain)
{
  return Sample(domain, [&](std::int64_t pixel) {
    return SpansOf(domain) * static_cast<float>(pixel) / static_cast<float>(domain.pixels - 1);
  });
}

SplineAxis
SampleByPoint(const SplineDomain & domain, double origin, std::int64_t firstIndex)
{
  const double start = origin + domain.spacing * static_cast<double>(firstIndex);
  return Sample(domain, [&](std::int64_t pixel) {
    const auto point =
      static_cast<float>(static_cast<float>(origin) + domain.spacing * static_cast<double>(firstIndex + pixel));
    return static_cast<float>((point - start) * DensityOf(domain));
  });
}
} // namespace itkcl
