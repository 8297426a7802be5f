#include "itkcl/GaussianDerivatives.h"

#include "itkcl/kernels/PackTensors.h"
#include "itkcl/kernels/SumOverAxes.h"

namespace itkcl
{
namespace
{
/** Appends a smoothing along each axis but two, which may be the same. */
std::vector<RecursivePass>
ThenSmoothOtherAxes(std::vector<RecursivePass>        passes,
                    const std::vector<AxisGaussian> & gaussians,
                    std::size_t                       first,
                    std::size_t                       second)
{
  for (std::size_t axis = 0; axis < gaussians.size(); ++axis)
  {
    if (axis != first && axis != second)
    {
      passes.push_back(gaussians[axis].passes[0]);
    }
  }
  return passes;
}

std::vector<RecursivePass>
DerivativeAlong(std::size_t axis, unsigned int order, const std::vector<AxisGaussian> & gaussians)
{
  return ThenSmoothOtherAxes({ gaussians[axis].passes[order] }, gaussians, axis, axis);
}

void
SumDerivativesOverAxes(Queue &                           queue,
                       const DeviceImage &               input,
                       const std::vector<AxisGaussian> & gaussians,
                       unsigned int                      order,
                       const DeviceImage &               output)
{
  const DeviceArray planes = AllocateArray(queue, ScalarType::Float32, gaussians.size() * input.count);
  cl_double4        spacings{};
  for (std::size_t axis = 0; axis < gaussians.size(); ++axis)
  {
    RecursiveGaussian(queue, input, DerivativeAlong(axis, order, gaussians), planes, axis * input.count);
    spacings.s[axis] = gaussians[axis].spacing;
  }

  constexpr std::int64_t pixelsPerItem = 4;
  const std::size_t      groupSize = queue.GetDevice().GroupSize();
  Program                program;
  program.RequireDouble()
    .DefineType("OUTPUT", output.type)
    .Define("DIMENSION", static_cast<std::int64_t>(gaussians.size()))
    .Define("DERIVATIVE_ORDER", order)
    .Define("PIXELS_PER_ITEM", pixelsPerItem)
    .Add(kernels::SumOverAxes());
  const Grid grid{ DivideRoundingUp(input.count, groupSize * pixelsPerItem), groupSize };
  queue.Launch(program, "SumOverAxes", grid, planes, output, cl_ulong{ input.count }, spacings);
}
} // namespace

void
GaussianGradientMagnitude(Queue &                           queue,
                          const DeviceImage &               input,
                          const std::vector<AxisGaussian> & gaussians,
                          const DeviceImage &               output)
{
  SumDerivativesOverAxes(queue, input, gaussians, 1, output);
}

void
GaussianLaplacian(Queue &                           queue,
                  const DeviceImage &               input,
                  const std::vector<AxisGaussian> & gaussians,
                  const DeviceImage &               output)
{
  SumDerivativesOverAxes(queue, input, gaussians, 2, output);
}

Hessians
GaussianHessian(Queue & queue, const DeviceImage & input, const std::vector<AxisGaussian> & gaussians)
{
  const auto  dimension = static_cast<unsigned int>(gaussians.size());
  Hessians    hessians{ AllocateArray(queue, ScalarType::Float32, TensorSize(dimension) * input.count),
                        dimension,
                        { 1, input.count } };
  std::size_t component = 0;
  for (unsigned int row = 0; row < dimension; ++row)
  {
    const auto append =
      [&](unsigned int column, const DeviceImage & source, const std::vector<RecursivePass> & passes) {
        RecursiveGaussian(queue, source, passes, hessians.values, component * input.count);
        hessians.layout.divisors.at(component++) = gaussians[row].spacing * gaussians[column].spacing;
      };
    append(row, input, DerivativeAlong(row, 2, gaussians));
    if (row + 1 == dimension)
    {
      break;
    }

    // The mixed derivatives of a row start with the same pass. No other two components do.
    const DeviceImage slope = AllocateImage(queue, ScalarType::Float32, input.region);
    RecursiveGaussian(queue, input, { gaussians[row].passes[1] }, slope);
    for (unsigned int column = row + 1; column < dimension; ++column)
    {
      append(column, slope, ThenSmoothOtherAxes({ gaussians[column].passes[1] }, gaussians, row, column));
    }
  }
  return hessians;
}

void
GaussianHessian(Queue &                           queue,
                const DeviceImage &               input,
                const std::vector<AxisGaussian> & gaussians,
                const DeviceImage &               output)
{
  Hessians::OfTensors(output, static_cast<unsigned int>(gaussians.size())); // Rejects other pixels.
  const Hessians    hessians = GaussianHessian(queue, input, gaussians);
  const std::size_t groupSize = queue.GetDevice().GroupSize();
  Program           program = hessians.StartProgram();
  program.DefineType("OUTPUT", output.type).Add(kernels::PackTensors());
  queue.Launch(program,
               "PackTensors",
               { DivideRoundingUp(input.count, groupSize), groupSize },
               hessians.values,
               hessians.layout,
               output,
               cl_ulong{ input.count });
}
} // namespace itkcl
