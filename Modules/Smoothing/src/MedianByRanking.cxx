#include "MedianJob.h"
#include "itkcl/ItemForEach.h"
#include "itkcl/Offset.h"
#include "itkcl/Sort.h"
#include "itkcl/Stencil.h"
#include "itkcl/kernels/Key.h"
#include "itkcl/kernels/ListInputs.h"
#include "itkcl/kernels/MedianByRanking.h"
#include "itkcl/kernels/Ranking.h"

#include <algorithm>
#include <cmath>
#include <optional>

namespace itkcl
{
namespace
{
/** This leaves a tag seven bits or more for the tile. */
constexpr double LongestList = 1 << 22;

/** In entries. A sort needs tens of millions to fill a GPU, and takes fewer only if the memory is short. */
constexpr std::int64_t LongestBatch = 1 << 25;
constexpr std::int64_t ShortestBatch = 1 << 20;

/** The twin of the struct in Ranking.cl. */
struct Ranking
{
  cl_int4 radius;
  cl_int4 items;
  cl_int4 shifts;
  cl_int  listLength;
  cl_int  firstTile;
};

struct RankingPlan
{
  Extent       items;
  Extent       block;
  Extent       tile{};
  std::int64_t rowCount{}; ///< Of bits, in local memory.
  double       cost{};     ///< In what bisection takes for one input of one window.
};

/** What a work-item can compute. A CPU gains little from a large block, and takes seconds to compile one. */
std::vector<Extent>
BlocksFor(const Device & device)
{
  return device.type == DeviceType::CPU ? std::vector<Extent>{ { 1, 4, 1 } }
                                        : std::vector<Extent>{ { 1, 4, 1 }, { 1, 16, 1 }, { 1, 1, 16 } };
}

std::int64_t
ChunkWords(const Device & device)
{
  return std::max<std::int64_t>(static_cast<std::int64_t>(device.GroupSize()) / 4, 4);
}

std::int64_t
BitsFor(std::int64_t count)
{
  return static_cast<std::int64_t>(std::ceil(std::log2(static_cast<double>(count))));
}

/** Its tiles share each axis of the region evenly. */
RankingPlan
PlanRanking(const MedianJob & job, const Extent & items, const Extent & block)
{
  RankingPlan plan{ items, block };
  double      tileCount = 1;
  double      listLength = 1;
  for (unsigned int axis = 0; axis < AxisCount; ++axis)
  {
    const std::int64_t rows = items[axis] * block[axis];
    const std::int64_t tiles = DivideRoundingUp(job.region.size[axis], rows);
    plan.tile[axis] = DivideRoundingUp(job.region.size[axis], tiles);
    plan.rowCount += rows + 1;
    tileCount *= static_cast<double>(tiles);
    listLength *= static_cast<double>(plan.tile[axis] + 2 * job.radius[axis]);
  }
  const Device & device = job.queue.GetDevice();
  const bool     fits =
    listLength <= LongestList && plan.rowCount * ChunkWords(device) * sizeof(cl_uint) <= device.UsableLocalMemory();

  // An entry is sorted, and then looked at by each pixel. A walk of too few tiles takes as long as one of enough.
  const double walking =
    static_cast<double>(Product(items) * Product(block)) / 750 + static_cast<double>(plan.rowCount) / 256;
  plan.cost = fits ? listLength * (9 * tileCount + walking * std::max(tileCount, 2.0 * device.computeUnits)) : HUGE_VAL;
  return plan;
}

std::optional<RankingPlan>
ChooseRanking(const MedianJob & job)
{
  const Device & device = job.queue.GetDevice();
  auto           leastCost =
    static_cast<double>(std::max<std::uint64_t>(job.region.Count(), device.computeUnits * device.GroupSize()));
  for (unsigned int axis = 0; axis < AxisCount; ++axis)
  {
    leastCost *= static_cast<double>(std::min(2 * job.radius[axis] + 1, job.input.region.size[axis]));
  }

  std::optional<RankingPlan> best;
  const std::vector<Extent>  blocks = BlocksFor(device);
  const auto                 groupSize = static_cast<std::int64_t>(device.GroupSize());
  for (std::int64_t x = groupSize; x > 0; x /= 2)
  {
    for (std::int64_t y = groupSize / x; y > 0; y /= 2)
    {
      for (const Extent & block : blocks)
      {
        if (const RankingPlan plan = PlanRanking(job, { x, y, groupSize / x / y }, block); plan.cost < leastCost)
        {
          best = plan;
          leastCost = plan.cost;
        }
      }
    }
  }
  return best;
}

/** The tiles whose lists are sorted together. All batches are alike, so the last one may repeat a few tiles. */
std::int64_t
TilesPerBatch(const MedianJob & job, const Ranking & ranking, std::int64_t tileCount)
{
  // The sorts hold up to three copies of the keys and five of the tags. They leave as much again to others.
  const std::size_t  entryBytes = 3 * (TraitsOf(job.input.type).bytes + sizeof(cl_ushort)) + 5 * sizeof(cl_uint);
  const auto         fitting = static_cast<std::int64_t>(job.queue.GetRoom() / 2 / entryBytes);
  const std::int64_t entries = std::clamp(fitting, ShortestBatch, LongestBatch);
  const std::int64_t most =
    std::clamp<std::int64_t>(entries / ranking.listLength, 1, 1 << std::min(32 - ranking.shifts.s[3], 16));
  return DivideRoundingUp(tileCount, DivideRoundingUp(tileCount, most));
}

void
Rank(const MedianJob & job, const RankingPlan & plan)
{
  Queue &            queue = job.queue;
  const Device &     device = queue.GetDevice();
  const Extent       inputs = job.InputsOf(plan.tile);
  const std::int64_t listLength = RoundUp(Product(inputs), 4);
  const std::int64_t depth = DivideRoundingUp(listLength, inputs[0] * inputs[1]);

  Ranking ranking{ ToInt4(job.radius), ToInt4(plan.items), {}, static_cast<cl_int>(listLength), 0 };
  for (unsigned int axis = 0; axis < AxisCount; ++axis)
  {
    ranking.shifts.s[axis + 1] =
      ranking.shifts.s[axis] + static_cast<cl_int>(BitsFor(axis == 2 ? depth : inputs[axis]));
  }

  const Stencil      stencil(job.input, job.output, job.region, plan.tile);
  const auto         tileCount = static_cast<std::int64_t>(stencil.GetGrid(1).groups);
  const std::int64_t batch = TilesPerBatch(job, ranking, tileCount);
  const Grid         grid{ static_cast<std::uint64_t>(batch), device.GroupSize() };
  const auto         quadCount = static_cast<cl_uint>(batch * listLength / 4);
  const auto         allocate = [&](ScalarType type) { return AllocateArray(queue, type, batch * listLength); };
  const Elements     lists{ allocate(BitsOf(job.input.type)), allocate(ScalarType::UInt32) };
  const DeviceArray  tiles = allocate(batch > 256 ? ScalarType::UInt16 : ScalarType::UInt8);
  SortPlan           byValue(queue, lists);
  SortPlan           byTile(queue, { tiles, lists.second });

  Program listing = StartProgramWithOffsets(device, std::max(job.input.count, job.output.count));
  Program walking = listing.Add(kernels::Ranking());
  listing.DefineType("INPUT", job.input.type)
    .DefineType("TILE", tiles.type)
    .Add(kernels::Key())
    .Add(kernels::ListInputs());
  DefineExtent(walking, "BLOCK", plan.block);
  walking.DefineType("INPUT", lists.values.type)
    .Define("CHUNK_WORDS", ChunkWords(device))
    .Add(kernels::MedianByRanking());
  for (std::int64_t done = 0; done < tileCount; done += batch)
  {
    ranking.firstTile = static_cast<cl_int>(std::min(done, tileCount - batch));
    queue.Launch(listing, "ListInputs", grid, job.input, stencil, ranking, lists.values, lists.second);
    DeviceArray tags = byValue.Run(lists).second;
    queue.Launch(listing, "ReadTiles", ItemForEach(queue, quadCount), tags, ranking.shifts.s[3], tiles, quadCount);
    tags = byTile.Run({ tiles, tags }).second;
    queue.Launch(walking,
                 "MedianByRanking",
                 grid,
                 job.input,
                 job.output,
                 stencil,
                 ranking,
                 tags,
                 LocalMemory{ plan.rowCount * ChunkWords(device) * sizeof(cl_uint) });
  }
}
} // namespace

bool
TryRanking(const MedianJob & job)
{
  const std::optional<RankingPlan> plan = ChooseRanking(job);
  if (plan)
  {
    Rank(job, *plan);
  }
  return plan.has_value();
}
} // namespace itkcl
