#include "itkcl/Scan.h"

#include "Segments.h"
#include "itkcl/kernels/Scan.h"
#include "itkcl/kernels/ScanAcross.h"

#include <cmath>

namespace itkcl
{
namespace
{
/** Lines are cut into chunks until there is a work-item for each of these. */
constexpr std::uint64_t ItemsPerComputeUnit = 512;
} // namespace

ScanPlan::ScanPlan(Queue & queue, const Operator & scanned, const Elements & example, const ScanOptions & options)
  : PrimitivePlan(queue, example)
  , m_OutputType(scanned.GetType())
  , m_IsInclusive(options.kind == ScanOptions::Kind::Inclusive)
{
  const auto & [byKey, imageSize, axis] = options.segments;
  if (byKey && !example.second.buffer)
  {
    throw Error("a scan by key needs the keys as its second array");
  }
  m_Lines.length = example.values.count;
  if (imageSize)
  {
    if (axis >= AxisCount || static_cast<std::uint64_t>(Product(*imageSize)) != example.values.count)
    {
      throw Error("a scan along an axis needs an axis from 0 to 2, and a region with a pixel for each element");
    }
    if (example.values.count != 0)
    {
      m_Lines.stride = (axis > 0 ? (*imageSize)[0] : 1) * (axis > 1 ? (*imageSize)[1] : 1);
      m_Lines.length = (*imageSize)[axis];
    }
  }

  if (m_Lines.stride == 1)
  {
    this->PlanAlongMemory(scanned, example, options);
  }
  else
  {
    this->PlanAcrossMemory(scanned, example, options);
  }
}

void
ScanPlan::PlanAlongMemory(const Operator & scanned, const Elements & example, const ScanOptions & options)
{
  const std::uint64_t     count = example.values.count;
  const SegmentedOperator segmented{ scanned, options.segments.byKey, m_Lines.length != count };
  m_Chain.emplace(m_Queue, example, segmented.GetNeeds(count, options.direction == ScanOptions::Direction::Backward));
  m_Program = segmented.StartProgram(*m_Chain).Add(kernels::Scan());
}

void
ScanPlan::PlanAcrossMemory(const Operator & scanned, const Elements & example, const ScanOptions & options)
{
  // A work-item reads the totals of all earlier chunks, so more chunks than the root of the length would not pay.
  const Device &      device = m_Queue.GetDevice();
  const std::uint64_t lineCount = example.values.count / m_Lines.length;
  const std::uint64_t wanted = std::min(DivideRoundingUp(device.computeUnits * ItemsPerComputeUnit, lineCount),
                                        static_cast<std::uint64_t>(std::sqrt(m_Lines.length)));
  m_Lines.chunkLength = DivideRoundingUp(m_Lines.length, wanted);
  m_Lines.chunksPerLine = DivideRoundingUp(m_Lines.length, m_Lines.chunkLength);
  m_Lines.chunkCount = lineCount * m_Lines.chunksPerLine;
  if (m_Lines.chunksPerLine > 1)
  {
    m_ChunkTotals = AllocateArray(m_Queue, m_OutputType, m_Lines.chunkCount);
  }

  m_Program = ElementTiling(device, example).StartProgram();
  m_Program.Define("IS_BACKWARD", options.direction == ScanOptions::Direction::Backward);
  m_Program.Add(scanned.GetProgram()).Add(kernels::ScanAcross());
}

DeviceArray
ScanPlan::Run(const Elements & input, const Parameters & parameters)
{
  this->Check(input);
  DeviceArray output = AllocateArray(m_Queue, m_OutputType, input.values.count);
  if (m_Chain)
  {
    m_Chain->Launch(m_Program,
                    "Scan",
                    input.values,
                    input.second,
                    input.values.count,
                    m_Lines.length,
                    parameters,
                    m_IsInclusive,
                    output);
    return output;
  }

  const std::size_t groupSize = m_Queue.GetDevice().GroupSize();
  const Grid        grid{ DivideRoundingUp(m_Lines.chunkCount, groupSize), groupSize };
  const auto        walkChunks = [&](const Buffer & written) {
    m_Queue.Launch(m_Program,
                   "ScanAcross",
                   grid,
                   input.values,
                   input.second,
                   m_Lines,
                   parameters,
                   m_IsInclusive,
                   m_ChunkTotals,
                   written);
  };
  if (m_Lines.chunksPerLine > 1)
  {
    walkChunks({});
  }
  walkChunks(output.buffer);
  return output;
}
} // namespace itkcl
