#include "itkcl/Median.h"

#include "SelectionNetwork.h"
#include "itkcl/Slab.h"
#include "itkcl/Stencil.h"
#include "itkcl/WeightedWindow.h"
#include "itkcl/kernels/GroupSort.h"
#include "itkcl/kernels/Key.h"
#include "itkcl/kernels/MedianByBisection.h"
#include "itkcl/kernels/MedianByNetwork.h"
#include "itkcl/kernels/MedianByRanking.h"
#include "itkcl/kernels/Pairwise.h"
#include "itkcl/kernels/Stencil.h"

#include <algorithm>
#include <cmath>
#include <optional>

namespace itkcl
{
namespace
{
/** Past this, a network's wires overflow a GPU's registers. */
constexpr double LargestNetworkWindowBytes = 500;

/** Three coordinates below this product take at most the 15 bits of a tag. */
constexpr std::int64_t MostRankingSlots = 8192;

constexpr double BisectionStepsPerInput = 80;

/** A median between images of one type. */
struct MedianJob
{
  Queue &             queue;
  const DeviceImage & input;
  const DeviceImage & output;
  const Region &      region;
  const Extent &      radius;

  Extent
  InputsOf(const Extent & tile) const
  {
    return Region{ {}, tile }.Padded(radius).size;
  }

  Program
  StartProgram() const
  {
    Program program;
    program.DefineType("INPUT", input.type).Add(kernels::Key()).Add(kernels::Stencil());
    return program;
  }

  template <typename... TArguments>
  void
  Launch(const Program & program, const char * kernel, const Extent & tile, const TArguments &... arguments) const
  {
    const Stencil stencil(input, output, region, tile);
    queue.Launch(program, kernel, stencil.GetGrid(queue.GetDevice().GroupSize()), input, output, stencil, arguments...);
  }
};

/** Lays out a group's work-items with at most `width` along x and `height` along y, and the rest along z. */
Extent
ArrangeItems(const Device & device, std::int64_t width, std::int64_t height)
{
  const auto         count = static_cast<std::int64_t>(device.GroupSize());
  const std::int64_t x = std::min(width, count);
  const std::int64_t y = std::min(height, count / x);
  return { x, y, count / (x * y) };
}

bool
TryNetwork(const MedianJob & job)
{

  const Device &    device = job.queue.GetDevice();
  const std::size_t keyBytes = TraitsOf(job.input.type).bytes;
  if (WindowSize(job.radius) * static_cast<double>(std::max<std::size_t>(keyBytes, 4)) > LargestNetworkWindowBytes)
  {
    return false;
  }

  const bool   isFlat = job.radius[2] == 0;
  const Extent items = isFlat ? ArrangeItems(device, 32, 8) : ArrangeItems(device, 16, 4);
  Extent       block = isFlat ? Extent{ 2, 4, 1 } : Extent{ 2, 2, 2 };
  Extent       tile{};
  for (unsigned int axis = 0; axis < AxisCount; ++axis)
  {
    block[axis] = std::min(block[axis], job.radius[axis] + 1);
    tile[axis] = items[axis] * block[axis];
  }
  const std::int64_t lanes = keyBytes <= 2 && device.type != DeviceType::CPU ? 2 : 1;
  if (Product(job.InputsOf(tile)) * (lanes == 2 ? sizeof(cl_uint) : keyBytes) > device.UsableLocalMemory())
  {
    return false;
  }
  tile[1] *= lanes;

  Program program = job.StartProgram();
  DefineExtent(program, "RADIUS", job.radius);
  DefineExtent(program, "BLOCK", block);
  DefineExtent(program, "ITEMS", items);
  program.Define("LANES", lanes)
    .Add(kernels::Pairwise())
    .Add(kernels::MedianByNetwork())
    .Add(SelectionNetwork(job.radius, block));
  job.Launch(program, "MedianByNetwork", tile);
  return true;
}

struct RankingPlan
{
  Extent       tile;
  std::int64_t slots;
  std::size_t  scratchBytes;
  double       stepsPerPixel;
};

/** The largest tile whose inputs fit in `slots` and in local memory, grown along whichever axis adds fewest inputs. */
std::optional<RankingPlan>
PlanRanking(const MedianJob & job, std::int64_t slots)
{
  const auto scratchBytesFor = [&](const Extent & tile) {
    const std::size_t rowBytes = (tile[0] + tile[1] + tile[2]) * slots / 8;
    return std::max(slots * TraitsOf(job.input.type).bytes, rowBytes);
  };
  const auto fits = [&](const Extent & tile) {
    return Product(job.InputsOf(tile)) <= slots &&
           slots * sizeof(cl_ushort) + scratchBytesFor(tile) <= job.queue.GetDevice().UsableLocalMemory();
  };

  Extent tile{ 1, 1, 1 };
  if (!fits(tile))
  {
    return std::nullopt;
  }
  for (Extent best = tile;; tile = best)
  {
    double bestYield = 0;
    for (unsigned int axis = 0; axis < AxisCount; ++axis)
    {
      Extent grown = tile;
      ++grown[axis];
      const double yield = static_cast<double>(Product(grown)) / static_cast<double>(Product(job.InputsOf(grown)));
      if (grown[axis] <= job.region.size[axis] && yield > bestYield && fits(grown))
      {
        best = grown;
        bestYield = yield;
      }
    }
    if (best == tile)
    {
      break;
    }
  }
  const auto   size = static_cast<double>(slots);
  const double sorting = 3 * size * std::log2(size) * std::log2(size);
  return RankingPlan{ tile, slots, scratchBytesFor(tile), sorting / static_cast<double>(Product(tile)) + size / 8 };
}

std::int64_t
BitsFor(std::int64_t count)
{
  return static_cast<std::int64_t>(std::ceil(std::log2(static_cast<double>(count))));
}

bool
TryRanking(const MedianJob & job)
{

  std::optional<RankingPlan> best;
  for (std::int64_t slots = MostRankingSlots; slots >= 512 && static_cast<double>(slots) >= WindowSize(job.radius);
       slots /= 2)
  {
    const std::optional<RankingPlan> plan = PlanRanking(job, slots);
    if (plan && plan->stepsPerPixel < (best ? best->stepsPerPixel : BisectionStepsPerInput * WindowSize(job.radius)))
    {
      best = plan;
    }
  }
  if (!best)
  {
    return false;
  }
  const Extent inputs = job.InputsOf(best->tile);
  job.Launch(job.StartProgram().Add(kernels::GroupSort()).Add(kernels::MedianByRanking()),
             "MedianByRanking",
             best->tile,
             ToInt4(job.radius),
             ToInt4({ 0, BitsFor(inputs[0]), BitsFor(inputs[0]) + BitsFor(inputs[1]) }),
             static_cast<cl_int>(best->slots),
             LocalMemory{ best->slots * sizeof(cl_ushort) },
             LocalMemory{ best->scratchBytes });
  return true;
}

void
Bisect(const MedianJob & job)
{
  if (WindowSize(job.radius) > CL_UINT_MAX)
  {
    throw Unsupported("the window holds more than 2^32 pixels");
  }
  job.Launch(job.StartProgram().Add(kernels::MedianByBisection()),
             "MedianByBisection",
             ArrangeItems(job.queue.GetDevice(), 32, 8),
             ToInt4(job.radius));
}
} // namespace

void
Median(Queue &             queue,
       const DeviceImage & input,
       const DeviceImage & output,
       const Region &      region,
       const Extent &      radius)
{
  ComputeAs(input.type, queue, output, region, [&](const DeviceImage & medians) {
    if (const MedianJob job{ queue, input, medians, region, radius }; !TryNetwork(job) && !TryRanking(job))
    {
      Bisect(job);
    }
  });
}

Cost
CostOfMedian(const Extent & radius)
{
  const double window = WindowSize(radius);
  const double steps = window * (2 * window < MostRankingSlots ? 8 : BisectionStepsPerInput);
  const bool   compilesNetwork = window * sizeof(cl_uint) <= LargestNetworkWindowBytes;
  return { 14 * window, steps, compilesNetwork ? 0.1 + 0.016 * window : 0.4, 0.3 };
}
} // namespace itkcl
