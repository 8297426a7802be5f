#include "itkcl/SlabTallies.h"

#include <algorithm>

namespace itkcl
{
SlabTallies::SlabTallies(DeviceRun & run, std::size_t length)
  : m_Run(run)
  , m_Length(length)
{}

DeviceArray
SlabTallies::Start(const Region & slab)
{
  const std::uint64_t place = m_Run.GetOutputRegion().BeginOf(slab);
  m_ByPlaceInOutput.erase(m_ByPlaceInOutput.lower_bound(place), m_ByPlaceInOutput.end());

  Queue &     queue = m_Run.GetQueue();
  DeviceArray counts = AllocateArray(queue, ScalarType::UInt64, m_Length);
  queue.Zero(counts.buffer);
  m_ByPlaceInOutput[place] = { &queue, counts.buffer };
  return counts;
}

std::vector<std::uint64_t>
SlabTallies::ReadTotals() const
{
  std::vector<std::uint64_t> totals(m_Length);
  for (const auto & [place, tally] : m_ByPlaceInOutput)
  {
    const auto counts = tally.first->Read<std::uint64_t>(tally.second, m_Length);
    std::transform(counts.begin(), counts.end(), totals.begin(), totals.begin(), std::plus<>());
  }
  return totals;
}
} // namespace itkcl
