#include "itkcl/Median.h"

#include "MedianJob.h"
#include "SelectionNetwork.h"
#include "itkcl/Slab.h"
#include "itkcl/Stencil.h"
#include "itkcl/WeightedWindow.h"
#include "itkcl/kernels/Key.h"
#include "itkcl/kernels/MedianByBisection.h"
#include "itkcl/kernels/MedianByNetwork.h"
#include "itkcl/kernels/Pairwise.h"
#include "itkcl/kernels/Stencil.h"

#include <algorithm>

namespace itkcl
{
namespace
{
/** Past this, a network's wires overflow a GPU's registers. */
constexpr double LargestNetworkWindowBytes = 500;

Program
StartProgram(const MedianJob & job)
{
  Program program;
  program.DefineType("INPUT", job.input.type).Add(kernels::Key()).Add(kernels::Stencil());
  return program;
}

template <typename... TArguments>
void
Launch(const MedianJob & job,
       const Program &   program,
       const char *      kernel,
       const Extent &    tile,
       const TArguments &... arguments)
{
  const Stencil stencil(job.input, job.output, job.region, tile);
  job.queue.Launch(
    program, kernel, stencil.GetGrid(job.queue.GetDevice().GroupSize()), job.input, job.output, stencil, arguments...);
}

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

  Program program = StartProgram(job);
  DefineExtent(program, "RADIUS", job.radius);
  DefineExtent(program, "BLOCK", block);
  DefineExtent(program, "ITEMS", items);
  program.Define("LANES", lanes)
    .Add(kernels::Pairwise())
    .Add(kernels::MedianByNetwork())
    .Add(SelectionNetwork(job.radius, block));
  Launch(job, program, "MedianByNetwork", tile);
  return true;
}

void
Bisect(const MedianJob & job)
{
  if (WindowSize(job.radius) > CL_UINT_MAX)
  {
    throw Unsupported("the window holds more than 2^32 pixels");
  }
  Launch(job,
         StartProgram(job).Add(kernels::MedianByBisection()),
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
  return window * sizeof(cl_uint) <= LargestNetworkWindowBytes
           ? Cost{ 13 * window, 15 + 1.6 * window, 0.1 + 0.016 * window, 0.3 }
           : Cost{ 13 * window, 800 + 0.55 * window, 1.9, 0.3 };
}
} // namespace itkcl
