#include "itkcl/RunningVariation.h"

#include "itkcl/TileChain.h"
#include "itkcl/kernels/RunningVariation.h"
#include "itkcl/kernels/StretchEffect.h"

#include <algorithm>

namespace itkcl
{
namespace
{
/** More gain next to nothing, on MR images. */
constexpr cl_int Rounds = 7;
constexpr cl_int RoughRounds = 2;

constexpr std::uint64_t PackSize = 16;
constexpr std::uint64_t EffectBytes = 4 * sizeof(double);
} // namespace

float
RunningVariation(Queue & queue, const DeviceArray & values, bool isRough)
{
  const std::size_t groupSize = queue.GetDevice().GroupSize();
  const cl_ulong    stretchLength = RoundUp(DivideRoundingUp(values.count, groupSize * groupSize), PackSize);
  const Grid        grid{ DivideRoundingUp(values.count, stretchLength * groupSize), groupSize };

  Program program;
  program.RequireDouble().Add(kernels::StretchEffect()).Add(GroupScanPieces(queue.GetDevice()));
  program.Add(kernels::RunningVariation());

  const Buffer inGroup = queue.Allocate(grid.groups * groupSize * EffectBytes);
  Buffer       ofGroups = queue.Allocate(grid.groups * EffectBytes);
  Buffer       nextOfGroups = queue.Allocate(grid.groups * EffectBytes);
  for (cl_int round = 0; round < (isRough ? RoughRounds : Rounds); ++round)
  {
    queue.Launch(
      program, "ShootStretches", grid, values, values.count, stretchLength, round, inGroup, ofGroups, nextOfGroups);
    std::swap(ofGroups, nextOfGroups);
  }
  const Buffer variation = queue.Allocate(sizeof(float));
  queue.Launch(program, "FinishVariation", { 1, groupSize }, ofGroups, static_cast<cl_uint>(grid.groups), variation);
  return queue.Read<float>(variation, 1)[0];
}
} // namespace itkcl
