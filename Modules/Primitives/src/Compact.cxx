#include "itkcl/Compact.h"

#include "itkcl/kernels/Compact.h"
#include "itkcl/kernels/Count.h"
#include "itkcl/kernels/NonZero.h"

#include <algorithm>

namespace itkcl
{
namespace
{
bool
WritesIndices(const CompactOptions & options)
{
  return options.result == CompactOptions::Result::Indices;
}

TileChain::Needs
NeedsOf(const DeviceArray & values, const CompactOptions & options)
{
  TileChain::Needs needs{ TraitsOf(IndexTypeFor(values.count)).bytes };
  needs.stagedBytes = WritesIndices(options) ? sizeof(cl_ushort) : TraitsOf(values.type).bytes;
  return needs;
}
} // namespace

CompactPlan::CompactPlan(Queue & queue, const Elements & example, const CompactOptions & options)
  : PrimitivePlan(queue, example)
  , m_OutputType(WritesIndices(options) ? ScalarType::UInt64 : example.values.type)
  , m_Capacity(std::min(options.capacity.elements, example.values.count))
  , m_Chain(queue, example, NeedsOf(example.values, options))
{
  const KernelSource & predicate = options.predicate.source != nullptr ? *options.predicate.source : kernels::NonZero();
  m_Program = m_Chain.StartProgram(Program().Add(predicate).Add(kernels::Count()));
  m_Program.Define("WRITES_INDICES", WritesIndices(options)).Add(kernels::Compact());
}

CountedArray
CompactPlan::Run(const Elements & input, const Parameters & parameters)
{
  this->Check(input);
  CountedArray kept{ AllocateArray(m_Queue, m_OutputType, m_Capacity), m_Queue.Allocate(sizeof(cl_ulong)) };
  m_Chain.Launch(m_Program,
                 "Compact",
                 input.values,
                 input.second,
                 input.values.count,
                 parameters,
                 m_Capacity,
                 kept.room,
                 kept.count);
  return kept;
}
} // namespace itkcl
