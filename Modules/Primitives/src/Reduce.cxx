#include "itkcl/Reduce.h"

#include "itkcl/kernels/GroupReduce.h"
#include "itkcl/kernels/Reduce.h"
#include "itkcl/kernels/Sum.h"
#include "itkcl/kernels/Traverse.h"

namespace itkcl
{
Reduction
SumIn(ScalarType type)
{
  return { Program().DefineType("OUTPUT", type).Add(kernels::Sum()), TraitsOf(type).bytes };
}

Buffer
Reduce(Queue & queue, const Reduction & reduction, const Elements & input, const Parameters & parameters)
{
  const ElementTiling tiling(queue.GetDevice(), input);
  const Grid          grid = tiling.GetTraversalGrid();

  Program program = tiling.StartProgram();
  program.Add(reduction.program).Add(kernels::Traverse()).Add(kernels::GroupReduce()).Add(kernels::Reduce());

  Buffer partials = queue.Allocate(grid.groups * reduction.accumulatorBytes);
  queue.Launch(program, "ReduceToPartials", grid, input.values, input.second, input.values.count, parameters, partials);
  if (grid.groups == 1)
  {
    return partials;
  }
  Buffer result = queue.Allocate(reduction.accumulatorBytes);
  queue.Launch(program, "CombinePartials", { 1, grid.groupSize }, partials, static_cast<cl_uint>(grid.groups), result);
  return result;
}
} // namespace itkcl
