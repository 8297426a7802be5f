#include "itkcl/ReduceByKey.h"

#include "Segments.h"
#include "itkcl/kernels/One.h"
#include "itkcl/kernels/ReduceByKey.h"

namespace itkcl
{
namespace
{
SegmentedOperator
WithinRuns(const Operator & reduced)
{
  return { reduced, true, false };
}
} // namespace

ReduceByKeyPlan::ReduceByKeyPlan(Queue &                       queue,
                                 const Operator &              reduced,
                                 const Elements &              example,
                                 const std::optional<AtMost> & runs)
  : PrimitivePlan(queue, example)
  , m_OutputType(reduced.GetType())
  , m_Capacity(std::min((runs ? runs->answer : Capacity{}).elements, example.values.count))
  , m_Chain(queue, example, WithinRuns(reduced).GetNeeds(example.values.count, false))
{
  if (!example.second.buffer)
  {
    throw Error("a reduction by key needs the keys as its second array");
  }
  m_Program = WithinRuns(reduced).StartProgram(m_Chain).Add(kernels::ReduceByKey());
}

Runs
ReduceByKeyPlan::Run(const Elements & input, const Parameters & parameters)
{
  this->Check(input);
  const Buffer count = m_Queue.Allocate(sizeof(cl_ulong));
  Runs         runs{ { AllocateArray(m_Queue, input.second.type, m_Capacity), count },
                     { AllocateArray(m_Queue, m_OutputType, m_Capacity), count } };
  m_Chain.Launch(m_Program,
                 "ReduceByKey",
                 input.values,
                 input.second,
                 input.values.count,
                 parameters,
                 m_Capacity,
                 runs.keys.room,
                 runs.values.room,
                 count);
  return runs;
}

RunLengthPlan::RunLengthPlan(Queue & queue, const DeviceArray & example, const std::optional<AtMost> & runs)
  : m_Counting(queue, Operator::Sum(ScalarType::UInt64).Of(kernels::One()), { example, example }, runs)
{}
} // namespace itkcl
