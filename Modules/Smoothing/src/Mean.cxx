#include "itkcl/Mean.h"

#include "BoxSum.h"
#include "itkcl/Channels.h"
#include "itkcl/WeightedWindow.h"
#include "itkcl/kernels/Mean.h"

#include <algorithm>

namespace itkcl
{
namespace
{
/** Whether every sum of `count` values of `type` is an integer of magnitude at most `limit`. */
bool
SumsToInteger(ScalarType type, std::int64_t count, double limit)
{
  const ScalarTraits & traits = TraitsOf(type);
  return !traits.isFloat && std::max(-traits.lowest, traits.highest) * static_cast<double>(count) <= limit;
}

void
GenerateBySums(DeviceRun & run, const Extent & radius, bool crops)
{
  const ScalarType input = run.GetInput().type;
  const ScalarType narrow = TraitsOf(input).isSigned ? ScalarType::Int32 : ScalarType::UInt32;
  const bool       isNarrow = SumsToInteger(input, CheckedBoxVolume(radius), TraitsOf(ScalarType::Int32).highest);
  run.GenerateOutput(radius, [&](const DeviceImage & pixels, const DeviceImage & output, const Region & slab) {
    BoxSum box{ radius, isNarrow ? narrow : ScalarType::Float64, Program().Add(kernels::Mean()) };
    box.crops = crops;
    if (TraitsOf(output.type).isFloat)
    {
      box.formula.RequireDouble();
    }
    Queue & queue = run.GetQueue();
    ForEachChannel(
      queue, pixels, output, slab, radius, [&](const auto &... channel) { SumBoxes(queue, channel..., box); });
  });
}
} // namespace

void
GenerateMean(DeviceRun & run, ScalarType outputType, const Extent & radius)
{
  // Sums of integers are exact in any order. Others are made in double, as ITK's are, so they differ from those by no
  // more than ITK's own error: 2^-53 of the terms for each addition. But that is enough to move an integer result.
  const std::int64_t volume = CheckedBoxVolume(radius);
  if (TraitsOf(outputType).isFloat || SumsToInteger(run.GetInput().type, volume, 0x1p53))
  {
    GenerateBySums(run, radius, false);
    return;
  }
  const std::vector<double> ones(CheckedWindowSize(radius), 1);
  GenerateWeightedSum(run, { radius, ones }, {}, static_cast<double>(volume));
}

void
GenerateCroppedMean(DeviceRun & run, const Extent & radius)
{
  Extent useful{};
  for (unsigned int axis = 0; axis < AxisCount; ++axis)
  {
    useful[axis] = std::max<std::int64_t>(std::min(radius[axis], run.GetInput().region.size[axis] - 1), 0);
  }
  GenerateBySums(run, useful, true);
}

Cost
CostOfBoxSum(const Extent & radius, double itkNanosecondsPerTerm)
{
  double operations = 26;
  for (const std::int64_t length : radius)
  {
    operations += 0.8 * static_cast<double>(std::min<std::int64_t>(length, 1 << 16));
  }
  return { 2 + itkNanosecondsPerTerm * WindowSize(radius), operations, 0.4 };
}
} // namespace itkcl
