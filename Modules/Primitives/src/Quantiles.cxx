#include "itkcl/Quantiles.h"

#include "itkcl/kernels/Key.h"
#include "itkcl/kernels/Quantiles.h"
#include "itkcl/kernels/Tally.h"
#include "itkcl/kernels/Traverse.h"

#include <algorithm>
#include <cmath>

namespace itkcl
{
namespace
{
constexpr std::size_t Radix = 256;
constexpr std::size_t LargestBatch = 32;

/** The twin of the kernel's. */
struct Search
{
  cl_double probability;
  cl_ulong  resultIndex;
  cl_ulong  prefix;
  cl_ulong  rank;
};

std::vector<Search>
SortedSearches(const std::vector<double> & probabilities)
{
  std::vector<Search> searches;
  for (const double probability : probabilities)
  {
    if (std::isnan(probability) || probability < 0 || probability > 1)
    {
      throw Error("a quantile's probability must lie between 0 and 1");
    }
    searches.push_back({ probability, searches.size(), 0, 0 });
  }
  std::sort(
    searches.begin(), searches.end(), [](const Search & a, const Search & b) { return a.probability < b.probability; });
  return searches;
}
} // namespace

QuantilesPlan::QuantilesPlan(Queue &                     queue,
                             const Elements &            example,
                             const std::vector<double> & probabilities,
                             const Scalar &              maskValue)
  : PrimitivePlan(queue, example)
  , m_MaskValue(maskValue)
  , m_SearchCount(probabilities.size())
  , m_Searches(queue.Write(SortedSearches(probabilities)))
{
  if (maskValue.GetType() != example.second.type)
  {
    throw Error("the mask of quantiles and its mask value must have one type");
  }
  const Device &    device = queue.GetDevice();
  const std::size_t fitting = device.UsableLocalMemory() / (Radix * sizeof(cl_uint) + sizeof(cl_ulong));
  m_BatchSize = std::clamp<std::size_t>(fitting, 1, std::min(LargestBatch, device.GroupSize()));
  m_Counts = queue.Allocate(std::min(m_BatchSize, m_SearchCount) * Radix * sizeof(cl_ulong));

  const ElementTiling tiling(device, example);
  m_Grid = tiling.GetTraversalGrid();
  m_Program = tiling.StartProgram();
  m_Program.RequireDouble().Define("BATCH_SIZE", m_BatchSize);
  m_Program.Add(kernels::Key()).Add(kernels::Traverse()).Add(kernels::Tally()).Add(kernels::Quantiles());
}

DeviceArray
QuantilesPlan::Run(const Elements & input)
{
  this->Check(input);
  DeviceArray results = AllocateArray(m_Queue, input.values.type, m_SearchCount);
  for (cl_uint first = 0; first < m_SearchCount; first += m_BatchSize)
  {
    const cl_uint     batch = std::min(m_BatchSize, m_SearchCount - first);
    const LocalMemory groupCounts{ batch * Radix * sizeof(cl_uint) };
    for (cl_uint pass = 0; pass < TraitsOf(results.type).bytes; ++pass)
    {
      m_Queue.Zero(m_Counts);
      m_Queue.Launch(m_Program,
                     "CountNextByte",
                     m_Grid,
                     input.values,
                     input.second,
                     input.values.count,
                     m_MaskValue,
                     m_Searches,
                     first,
                     batch,
                     pass,
                     groupCounts,
                     m_Counts);
      m_Queue.Launch(
        m_Program, "ChooseNextByte", { 1, m_Grid.groupSize }, m_Searches, first, batch, pass, m_Counts, results);
    }
  }
  return results;
}
} // namespace itkcl
