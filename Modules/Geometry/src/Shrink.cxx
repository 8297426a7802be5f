#include "itkcl/Shrink.h"

#include "itkcl/Channels.h"
#include "itkcl/Stencil.h"
#include "itkcl/kernels/Shrink.h"
#include "itkcl/kernels/Stencil.h"

#include <algorithm>

namespace itkcl
{
namespace
{
/** One work-item sums a bin, to keep ITK's order, so larger bins would leave a device idle. */
constexpr double MostBinPixels = 1 << 15;

/** Larger bins go through local memory, so many rows at a time. */
constexpr std::int64_t MostDirectBinPixels = 64;
constexpr std::int64_t MostStagedRows = 8;

constexpr std::int64_t RowsPerItem = 4;

/** A bin starts at index * factors + offset. */
void
ShrinkBins(DeviceRun & run, const Extent & factors, const Extent & offset, bool averages, bool rounds)
{
  const cl_int4 steps = ToInt4(factors);
  const auto    binsOf = [&](const Region & part) {
    Region bins;
    for (unsigned int axis = 0; axis < AxisCount; ++axis)
    {
      bins.index[axis] = part.index[axis] * factors[axis] + offset[axis];
      bins.size[axis] = (part.size[axis] - 1) * factors[axis] + (averages ? factors[axis] : 1);
    }
    return bins;
  };
  if (!run.GetInput().region.Contains(binsOf(run.GetOutputRegion())))
  {
    throw Unsupported("the input does not hold the pixels to shrink");
  }
  // Nearly all of an axis is taken whole, which spares a resident input a copy, and an upload its gaps.
  const auto footprint = [&](const Region & part) {
    const Region & whole = run.GetInput().region;
    Region         box = binsOf(part);
    for (unsigned int axis = 0; axis < AxisCount; ++axis)
    {
      if (whole.size[axis] - box.size[axis] < 2 * factors[axis])
      {
        box.index[axis] = whole.index[axis];
        box.size[axis] = whole.size[axis];
      }
    }
    return box;
  };

  // Without a mean, the kernel needs no double.
  const Scalar share = averages ? Scalar(1 / static_cast<double>(Product(factors))) : Scalar(1.0F);

  run.GenerateOutputFrom(
    { { run.GetInput(), footprint } }, [&](const auto & inputs, const auto & output, const auto & slab) {
      const DeviceImage & input = inputs[0];
      Program             program;
      program.DefineType("INPUT", input.type).DefineType("OUTPUT", output.type).DefineType("SHARE", share.GetType());
      program.Define("COMPONENTS", output.components).Define("AVERAGES", averages).Define("ROUNDS", rounds);
      program.Add(kernels::Stencil()).Add(kernels::Shrink());

      Queue &    queue = run.GetQueue();
      const auto groupSize = static_cast<std::int64_t>(queue.GetDevice().GroupSize());
      const auto roomInRows =
        static_cast<std::int64_t>(queue.GetDevice().UsableLocalMemory() / (2 * groupSize * sizeof(double)));
      program.Define("STAGED_ROWS", std::clamp<std::int64_t>(roomInRows, 1, MostStagedRows));

      const std::int64_t binsAbreast = groupSize / (factors[0] * output.components);
      const bool         stages = averages && Product(factors) > MostDirectBinPixels && binsAbreast > 0;
      const std::int64_t width = std::min<std::int64_t>(groupSize, 32);
      const Extent       tile =
        stages ? Extent{ binsAbreast * output.components, 1, 1 } : Extent{ width, groupSize / width * RowsPerItem, 1 };
      const DeviceImage scalars = AsScalars(output);
      const Stencil     stencil(scalars, scalars, AsScalars(slab, output.components), tile);
      Extent            start = binsOf(slab).index;
      std::transform(start.begin(), start.end(), input.region.index.begin(), start.begin(), std::minus<>());
      queue.Launch(program,
                   stages ? "AverageLargeBins" : "Shrink",
                   stencil.GetGrid(groupSize),
                   input,
                   ToInt4(input.region.size),
                   ToInt4(start),
                   steps,
                   share,
                   output,
                   stencil);
    });
}
} // namespace

void
Shrink(DeviceRun & run, const Extent & factors, const Extent & offset)
{
  ShrinkBins(run, factors, offset, false, false);
}

void
BinShrink(DeviceRun & run, const Extent & factors, bool rounds)
{
  if (static_cast<double>(factors[0]) * static_cast<double>(factors[1]) * static_cast<double>(factors[2]) >
      MostBinPixels)
  {
    throw Unsupported("a bin has more than 2^15 pixels");
  }
  ShrinkBins(run, factors, {}, true, rounds);
}
} // namespace itkcl
