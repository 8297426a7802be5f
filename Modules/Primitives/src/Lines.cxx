#include "itkcl/Lines.h"

#include "itkcl/kernels/Lines.h"

#include <algorithm>
#include <numeric>

namespace itkcl
{
namespace
{
/** Below this stride, the neighbouring lines' samples are too few to fill a memory transaction. */
constexpr cl_long ShortestCoalescedStride = 8;

/** A long chunk keeps more loads in flight, and has an algorithm save its state less often. It takes many registers. */
cl_int
ChunkLength(const Device & device)
{
  return device.nvidiaGeneration != 0 ? 32 : 16;
}

/** Small, so that the few lines of a 2D image still spread over a GPU. */
std::size_t
LinesPerGroup(const Device & device)
{
  return std::min<std::size_t>(device.GroupSize(), 64);
}
} // namespace

Lines::Lines(const Device & device, const DeviceImage & image, unsigned int axis, std::int64_t volumes)
  : chunkLength(ChunkLength(device))
{
  const Extent &                    size = image.region.size;
  const std::array<std::int64_t, 4> lengths{ size[0], size[1], size[2] / volumes, volumes };
  if (lengths.at(axis) > LongestAxis)
  {
    throw Unsupported("an axis has more than 2^29 pixels");
  }
  length = static_cast<cl_int>(lengths[axis]);
  chunks = DivideRoundingUp(length, ChunkLength(device));
  count = static_cast<cl_long>(image.count) / length;
  stride = std::accumulate(lengths.begin(), lengths.begin() + axis, cl_long{ image.components }, std::multiplies<>());
}

Program
Lines::StartProgram(const Device & device, ScalarType input, ScalarType output) const
{
  const std::size_t linesPerGroup = LinesPerGroup(device);
  const std::size_t exchangeBytes = linesPerGroup * (chunkLength + 2) * sizeof(double);
  const bool        transposes =
    stride < ShortestCoalescedStride && device.type != DeviceType::CPU && exchangeBytes <= device.UsableLocalMemory();
  Program program;
  program.DefineType("INPUT", input)
    .DefineType("OUTPUT", output)
    .Define("CHUNK", chunkLength)
    .Define("LINES_PER_GROUP", static_cast<std::int64_t>(linesPerGroup))
    .Define("TRANSPOSES", transposes ? 1 : 0)
    .Add(kernels::Lines());
  return program;
}

Grid
Lines::GetGrid(const Device & device, std::uint64_t copies) const
{
  return { DivideRoundingUp<std::uint64_t>(count, LinesPerGroup(device)) * copies, LinesPerGroup(device) };
}
} // namespace itkcl
