#include "itkcl/TimeStep.h"

#include "itkcl/ColumnLaunch.h"
#include "itkcl/ItemForEach.h"
#include "itkcl/Reduce.h"
#include "itkcl/kernels/Conductance.h"
#include "itkcl/kernels/CurvatureDiffusion.h"
#include "itkcl/kernels/CurvatureFlow.h"
#include "itkcl/kernels/Equation.h"
#include "itkcl/kernels/GradientDiffusion.h"
#include "itkcl/kernels/GroupReduce.h"
#include "itkcl/kernels/SquaredGradient.h"
#include "itkcl/kernels/SumOfDoubles.h"
#include "itkcl/kernels/TimeStep.h"

namespace itkcl
{
namespace
{
Program
ProgramFor(const ColumnLaunch & columns, Flow flow)
{
  Program program = columns.StartProgram();
  program.Add(kernels::Equation());
  if (flow == Flow::Curvature)
  {
    program.Add(kernels::CurvatureFlow());
  }
  else
  {
    program.Add(kernels::Conductance())
      .Add(flow == Flow::GradientDiffusion ? kernels::GradientDiffusion() : kernels::CurvatureDiffusion());
  }
  return program.Add(kernels::TimeStep());
}

std::array<double, 7>
EquationOf(const Equation & equation)
{
  const auto [x, y, z] = equation.scales;
  return { x, y, z, equation.timeStep, equation.conductance, equation.meanSquaredGradient, 0 };
}
} // namespace

Buffer
MeanSquaredGradient(Queue & queue, const DeviceImage & image, const Equation & equation)
{
  const ColumnLaunch columns(queue.GetDevice(), image, equation.dimension);
  const Grid         grid = ItemForEach(queue, columns.GetGrid().groups * columns.GetGrid().groupSize);
  const DeviceArray  shares = AllocateArray(queue, ScalarType::Float64, grid.groups);
  queue.Launch(
    columns.StartProgram().Add(kernels::SumOfDoubles()).Add(kernels::GroupReduce()).Add(kernels::SquaredGradient()),
    "ShareOfSquaredGradient",
    grid,
    image,
    columns.GetLayout(),
    cl_double4{ { equation.scales[0], equation.scales[1], equation.scales[2] } },
    static_cast<double>(image.count),
    shares);
  return Reduce(queue, Operator::Sum(ScalarType::Float64), { shares });
}

void
TimeStep(Queue &             queue,
         const DeviceImage & current,
         const DeviceImage & next,
         const Equation &    equation,
         const Buffer &      meanSquaredGradient)
{
  const ColumnLaunch columns(queue.GetDevice(), current, equation.dimension);
  queue.Launch(ProgramFor(columns, equation.flow),
               "TimeStep",
               columns.GetGrid(),
               current,
               next,
               columns.GetLayout(),
               EquationOf(equation),
               meanSquaredGradient);
}
} // namespace itkcl
