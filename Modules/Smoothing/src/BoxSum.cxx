#include "BoxSum.h"

#include "itkcl/Offset.h"
#include "itkcl/Stencil.h"
#include "itkcl/kernels/BoxSum.h"
#include "itkcl/kernels/Tally.h"

#include <algorithm>
#include <limits>
#include <optional>

namespace itkcl
{
namespace
{
/** A work-item reads a whole window along an axis, so this bounds how long it runs. */
constexpr std::int64_t LargestRadius = 1 << 16;
constexpr std::int64_t LargestFixedRadius = 7;

constexpr std::int64_t LongestRunAlongX = 15;

/** Along y or z. With both, a work-item holds twice as many sums, which saves more reads than its registers cost. */
constexpr std::int64_t LongestRun = 16;

/** Beyond so many reads for a pixel, summing along z first costs less than its trip through memory. */
constexpr std::int64_t MostFusedReads = 10;

/** Groups are sized in steps of this, which is a whole number of any GPU's warps or half-wavefronts. */
constexpr std::int64_t GroupStep = 32;

/** One launch. */
struct Pass
{
  Extent       radius;
  Extent       run;
  std::int64_t widestTile;
};

/** The longest run, of a length that OpenCL has vectors of, that SUM_WINDOWS can make. */
std::int64_t
RunFor(std::int64_t radius, std::int64_t longest)
{
  std::int64_t run = 1;
  while (2 * run <= std::min(2 * radius + 2, longest))
  {
    run *= 2;
  }
  return run;
}

/** None if the axes are better summed apart, or a row and its margins exceed the local memory. */
std::optional<Pass>
PlanPass(const Device & device, const Extent & radius, ScalarType sumType)
{
  Pass       pass{ radius, { std::min(2 * radius[0] + 1, LongestRunAlongX), 1, 1 }, 0 };
  Extent &   run = pass.run;
  const bool isFused = radius[1] > 0 && radius[2] > 0;
  run[2] = radius[2] == 0 ? 1 : RunFor(radius[2], isFused ? 4 : LongestRun);
  const bool isOneRow = radius[1] == 0 && radius[0] > LargestFixedRadius; // Which leaves most room for margins.
  run[1] = isOneRow ? 1 : RunFor(radius[1], (isFused ? 2 : 1) * LongestRun / run[2]);
  if (isFused && (run[1] + 2 * radius[1]) * (run[2] + 2 * radius[2]) > MostFusedReads * run[1] * run[2])
  {
    return std::nullopt;
  }

  // Narrow tiles let more groups overlap their phases, but their margins must stay a small share.
  const auto         fitting = static_cast<std::int64_t>(device.UsableLocalMemory() / TraitsOf(sumType).bytes) - run[0];
  const std::int64_t margins = 2 * radius[0];
  const auto         groupSize = static_cast<std::int64_t>(device.GroupSize());
  const std::int64_t wanted = margins > 0 && 16 * margins < groupSize ? RoundUp(16 * margins, 2 * GroupStep)
                                                                      : RoundUp(4 * margins + 1, groupSize);
  pass.widestTile = std::min(wanted, fitting / (run[1] * run[2])) - margins;
  const bool isAlone = radius[1] == 0 && radius[2] == 0;
  return pass.widestTile > (isAlone ? margins / 4 : margins) ? std::optional(pass) : std::nullopt;
}

/** Splits off the last axes, one by one, until the rest make one pass. */
std::vector<Pass>
PlanPasses(const Device & device, Extent radius, ScalarType sumType)
{
  std::vector<Pass> passes;
  for (unsigned int axis = AxisCount; axis-- > 0;)
  {
    if (const std::optional<Pass> rest = PlanPass(device, radius, sumType))
    {
      passes.push_back(*rest);
      return passes;
    }
    Extent alone{};
    std::swap(alone[axis], radius[axis]);
    const std::optional<Pass> pass = PlanPass(device, alone, sumType);
    if (!pass)
    {
      break;
    }
    if (alone[axis] > 0)
    {
      passes.push_back(*pass);
    }
  }
  throw Unsupported("a row of the box exceeds the device's local memory");
}

/** Tiles share a row evenly, and start on a cache line where that leaves them narrow enough. */
std::int64_t
TileWidth(std::int64_t rowLength, std::int64_t widest)
{
  const std::int64_t even = DivideRoundingUp(rowLength, DivideRoundingUp(rowLength, widest));
  return std::min(RoundUp(even, 16), widest);
}

Program
ProgramFor(const Device &      device,
           const BoxSum &      box,
           const Pass &        pass,
           const DeviceImage & input,
           const DeviceImage & output)
{
  Extent fixedRadius = pass.radius;
  std::replace_if(
    fixedRadius.begin(), fixedRadius.end(), [](std::int64_t radius) { return radius > LargestFixedRadius; }, -1);
  Program program = StartProgramWithOffsets(device, std::max(input.count, output.count));
  DefineExtent(program, "FIXED_RADIUS", fixedRadius);
  DefineExtent(program, "RUN", pass.run);
  program.DefineType("INPUT", input.type)
    .DefineType("OUTPUT", output.type)
    .DefineType("SUM", box.sumType)
    .Define("CROPS", box.crops)
    .Define("TALLIES", static_cast<bool>(box.tally));
  if (box.tally)
  {
    program.Add(kernels::Tally());
  }
  return program.Add(box.formula).Add(kernels::BoxSum());
}
} // namespace

std::int64_t
CheckedBoxVolume(const Extent & radius)
{
  if (*std::max_element(radius.begin(), radius.end()) <= LargestRadius)
  {
    const auto volume = static_cast<std::int64_t>(Region{ {}, { 1, 1, 1 } }.Padded(radius).Count());
    if (volume <= std::numeric_limits<cl_int>::max())
    {
      return volume;
    }
  }
  throw Unsupported("the box has 2^31 pixels or more, or a radius beyond 2^16");
}

void
SumBoxes(Queue &             queue,
         const DeviceImage & input,
         const DeviceImage & output,
         const Region &      region,
         const BoxSum &      box)
{
  const Device &          device = queue.GetDevice();
  const std::vector<Pass> passes = PlanPasses(device, box.radius, box.sumType);
  DeviceImage             source = input;
  Extent                  remaining = box.radius;
  for (const Pass & pass : passes)
  {
    const bool isLast = &pass == &passes.back();
    std::transform(remaining.begin(), remaining.end(), pass.radius.begin(), remaining.begin(), std::minus<>());
    const Region      part = region.Padded(remaining).Cropped(input.region);
    const DeviceImage target = isLast ? output : AllocateImage(queue, box.sumType, part);

    const Extent       tile{ TileWidth(part.size[0], pass.widestTile), pass.run[1], pass.run[2] };
    const std::int64_t columns = tile[0] + 2 * pass.radius[0];
    const Stencil      stencil(source, target, part, tile);
    Program            program = ProgramFor(device, box, pass, input, output);
    queue.Launch(program.Define("IS_FIRST", &pass == &passes.front()).Define("IS_LAST", isLast),
                 "SumBoxes",
                 stencil.GetGrid(std::min<std::size_t>(RoundUp(columns, GroupStep), device.GroupSize())),
                 source,
                 target,
                 stencil,
                 ToInt4(pass.radius),
                 input,
                 Stencil(input, output, region, tile),
                 ToInt4(box.radius),
                 box.parameters,
                 box.tally,
                 LocalMemory{ (columns * tile[1] * tile[2] + pass.run[0]) * TraitsOf(box.sumType).bytes });
    source = target;
  }
}
} // namespace itkcl
