#include "itkcl/Sort.h"

#include "itkcl/kernels/Count.h"
#include "itkcl/kernels/GroupRank.h"
#include "itkcl/kernels/Key.h"
#include "itkcl/kernels/Sort.h"
#include "itkcl/kernels/SortOffsets.h"
#include "itkcl/kernels/Tally.h"
#include "itkcl/kernels/Traverse.h"

#include <algorithm>
#include <cmath>

namespace itkcl
{
namespace
{
/** Onesweep's links have 30 bits for an offset, which counts the filling of the last tile too. */
constexpr std::uint64_t LongestOnesweep = (1 << 30) - (1 << 16);

/** The larger a tile, the longer the runs of one digit that it writes. Registers and local memory set the limit. */
std::size_t
ChooseKeysPerItem(const Device & device, const Elements & example)
{
  const std::size_t radix = device.GroupSize();
  const std::size_t teamTables = DivideRoundingUp(radix, 32) * radix * sizeof(cl_uint);
  const std::size_t digitTable = radix * TraitsOf(IndexTypeFor(example.values.count)).bytes;
  const std::size_t fixedBytes = (HasWarps(device) ? 1 : 2) * (teamTables + digitTable);
  const std::size_t widest = std::max(TraitsOf(example.values.type).bytes, TraitsOf(example.second.type).bytes);
  if (radix < 2 || fixedBytes + radix * widest > device.UsableLocalMemory())
  {
    throw Unsupported("the device's work-groups or local memory are too small for a sort");
  }
  const std::size_t inRegisters = HasWarps(device) ? 36 : 16;
  return std::min(inRegisters, (device.UsableLocalMemory() - fixedBytes) / (radix * widest));
}

Elements
AllocateLike(Queue & queue, const Elements & example)
{
  const auto allocate = [&](const DeviceArray & array) { return AllocateArray(queue, array.type, array.count); };
  return { allocate(example.values), example.second.buffer ? allocate(example.second) : DeviceArray{} };
}
} // namespace

ScalarType
BitsOf(ScalarType type)
{
  constexpr std::array types{ ScalarType::UInt8, ScalarType::UInt16, ScalarType::UInt32, ScalarType::UInt64 };
  return types[std::ilogb(TraitsOf(type).bytes)];
}

SortPlan::SortPlan(Queue & queue, const Elements & example, const SortOptions & options)
  : PrimitivePlan(queue, example)
  , m_Flip(options.order == SortOptions::Order::Descending ? CL_ULONG_MAX : 0)
{
  const Device &      device = queue.GetDevice();
  const std::uint64_t count = example.values.count;
  const std::size_t   keyBytes = TraitsOf(example.values.type).bytes;
  const std::size_t   keysPerItem = ChooseKeysPerItem(device, example);
  const std::size_t   radix = device.GroupSize();
  const int           digitBits = std::ilogb(radix);
  const bool          isOnesweep = HasWarps(device) && count <= LongestOnesweep;
  const ElementTiling tiling(device, { example.values });

  m_PassCount = DivideRoundingUp(8 * keyBytes, digitBits);
  m_Grid = { DivideRoundingUp(count, radix * keysPerItem), radix };

  // The passes write to the spare memory and the output by turns. Sort.cl says why pairs are better.
  const bool interleaves = isOnesweep && example.second.buffer &&
                           BitsOf(example.second.type) == BitsOf(example.values.type) &&
                           2 * count * keyBytes <= device.largestBuffer;
  if (m_PassCount > 1)
  {
    m_Spare =
      interleaves ? Elements{ AllocateArray(queue, example.values.type, 2 * count) } : AllocateLike(queue, example);
  }
  if (isOnesweep)
  {
    m_Counts = AllocateArray(queue, ScalarType::UInt64, m_PassCount * radix);
    m_CountingGrid = tiling.GetTraversalGrid();
    m_Links = queue.Allocate((1 + m_Grid.groups) * radix * sizeof(cl_uint));
    queue.Zero(m_Links);
  }
  else
  {
    m_Counts = AllocateArray(queue, ScalarType::UInt16, m_Grid.groups * radix);
    m_CountScan.emplace(queue, Operator::Sum(IndexTypeFor(count)), Elements{ m_Counts }, Exclusive{});
  }

  m_Program = tiling.StartProgram();
  m_Program.DefineType("INDEX", IndexTypeFor(count))
    .DefineType("VALUE", BitsOf(example.second.type))
    .Define("HAS_VALUES", static_cast<bool>(example.second.buffer))
    .Define("KEYS_PER_ITEM", keysPerItem)
    .Define("DIGIT_BITS", digitBits)
    .Define("PASS_COUNT", m_PassCount)
    .Define("IS_ONESWEEP", isOnesweep)
    .Define("MAY_INTERLEAVE", interleaves);
  if (isOnesweep)
  {
    m_Program.Add(kernels::Traverse());
  }
  m_Program.Add(kernels::Key()).Add(kernels::Tally()).Add(kernels::Count());
  m_Program.Add(GroupScanPieces(device)).Add(kernels::GroupRank()).Add(kernels::SortOffsets()).Add(kernels::Sort());
}

Elements
SortPlan::Run(const Elements & input)
{
  this->Check(input);
  const std::uint64_t count = input.values.count;
  Elements            output = AllocateLike(m_Queue, input);
  if (!m_CountScan)
  {
    m_Queue.Zero(m_Counts.buffer);
    m_Queue.Launch(m_Program, "CountDigits", m_CountingGrid, input.values, count, m_Flip, m_Counts);
  }

  const Elements * from = &input;
  for (cl_uint pass = 0; pass < m_PassCount; ++pass)
  {
    DeviceArray table = m_Counts;
    if (m_CountScan)
    {
      m_Queue.Launch(m_Program, "CountDigits", m_Grid, from->values, count, m_Flip, pass, m_Counts);
      table = m_CountScan->Run({ m_Counts });
    }
    const Elements & to = (m_PassCount - pass) % 2 == 1 ? output : m_Spare;
    m_Queue.Launch(m_Program,
                   "SortByDigit",
                   m_Grid,
                   from->values,
                   from->second,
                   count,
                   m_Flip,
                   table,
                   m_Links,
                   pass,
                   m_Round + 1,
                   to.values,
                   to.second);
    ++m_Round; // Not before the launch, which may throw and leave the links as they were.
    from = &to;
  }
  return output;
}
} // namespace itkcl
