#include "itkcl/Reduce.h"

#include "itkcl/kernels/ArgExtreme.h"
#include "itkcl/kernels/Fold.h"
#include "itkcl/kernels/GroupReduce.h"
#include "itkcl/kernels/Reduce.h"
#include "itkcl/kernels/Traverse.h"

namespace itkcl
{
namespace
{
Reduction
ArgExtreme(bool findsMaximum)
{
  return { Program().Define("FINDS_MAXIMUM", findsMaximum).Add(kernels::ArgExtreme()), sizeof(Located<double>) };
}
} // namespace

Reduction::Reduction(Program definitions, std::size_t bytes)
  : program(std::move(definitions))
  , accumulatorBytes(bytes)
{}

Reduction::Reduction(const Operator & scalarOperator)
  : Reduction(scalarOperator.GetProgram().Add(kernels::Fold()), TraitsOf(scalarOperator.GetType()).bytes)
{}

Reduction
ArgMinimum()
{
  return ArgExtreme(false);
}

Reduction
ArgMaximum()
{
  return ArgExtreme(true);
}

ReducePlan::ReducePlan(Queue & queue, const Reduction & reduction, const Elements & example)
  : PrimitivePlan(queue, example)
  , m_AccumulatorBytes(reduction.accumulatorBytes)
{
  const ElementTiling tiling(queue.GetDevice(), example);
  m_Grid = tiling.GetTraversalGrid();
  m_Program = tiling.StartProgram();
  m_Program.Define("ACCUMULATOR_BYTES", m_AccumulatorBytes).Add(reduction.program);
  m_Program.Add(kernels::Traverse()).Add(kernels::GroupReduce()).Add(kernels::Reduce());
  if (m_Grid.groups > 1)
  {
    m_Partials = queue.Allocate(m_Grid.groups * m_AccumulatorBytes);
  }
}

Buffer
ReducePlan::Run(const Elements & input, const Parameters & parameters)
{
  this->Check(input);
  Buffer partials = m_Partials ? m_Partials : m_Queue.Allocate(m_AccumulatorBytes);
  m_Queue.Launch(
    m_Program, "ReduceToPartials", m_Grid, input.values, input.second, input.values.count, parameters, partials);
  if (m_Grid.groups == 1)
  {
    return partials;
  }
  Buffer result = m_Queue.Allocate(m_AccumulatorBytes);
  m_Queue.Launch(
    m_Program, "CombinePartials", { 1, m_Grid.groupSize }, partials, static_cast<cl_uint>(m_Grid.groups), result);
  return result;
}
} // namespace itkcl
