#include "itkcl/TileChain.h"

#include "Packs.h"
#include "itkcl/PrimitivePlan.h"
#include "itkcl/kernels/GroupScan.h"
#include "itkcl/kernels/Mailbox.h"
#include "itkcl/kernels/Prefetch.h"
#include "itkcl/kernels/Tile.h"
#include "itkcl/kernels/TileChain.h"
#include "itkcl/kernels/Warp.h"

#include <algorithm>

namespace itkcl
{
namespace
{
constexpr std::size_t WarpSize = 32;

/** A tile holds its registers while it waits for its carry, so tiles must be deep to keep enough loads in flight. */
constexpr std::size_t MostPacksPerItem = 8;

/** See BitOf() in Tile.cl. */
constexpr std::size_t MostElementsPerItem = 32;

std::size_t
ChooseDepth(const Device & device, std::size_t packSize, const TileChain::Needs & needs)
{
  const auto localBytes = [&](std::size_t depth) {
    const std::size_t packs = depth * device.GroupSize();
    const std::size_t accumulators = packs + packs / 32 + device.GroupSize();
    return accumulators * needs.accumulatorBytes + packs * packSize * needs.stagedBytes;
  };
  std::size_t depth = std::min(MostPacksPerItem, MostElementsPerItem / packSize);
  while (depth > 1 && localBytes(depth) > device.UsableLocalMemory())
  {
    depth /= 2;
  }
  return depth;
}
} // namespace

bool
HasWarps(const Device & device)
{
  // Volta brought the memory model and the independent progress of lanes that the kernels rely on.
  return device.nvidiaGeneration >= 7 && device.GroupSize() >= 2 * WarpSize;
}

Program
GroupScanPieces(const Device & device)
{
  return Program()
    .Define("HAS_WARPS", HasWarps(device))
    .Define("PREFETCH_DISTANCE", device.computeUnits / 2)
    .Add(kernels::Warp())
    .Add(kernels::GroupScan())
    .Add(kernels::Mailbox())
    .Add(kernels::Prefetch());
}

TileChain::TileChain(Queue & queue, const Elements & example, const Needs & needs)
  : m_Queue(queue)
{
  const Device &      device = queue.GetDevice();
  const ElementTiling tiling(device, example, needs.packedOutput);
  const std::size_t   packSize = PackSizeOf(example, needs.packedOutput);
  const std::size_t   depth = ChooseDepth(device, packSize, needs);
  const std::uint64_t count = example.values.count;

  // Even an empty input has a tile, which reports that nothing was found.
  const std::uint64_t tiles =
    std::max<std::uint64_t>(DivideRoundingUp(count, device.GroupSize() * depth * packSize), 1);
  m_Grid = { tiles, device.GroupSize() };
  m_Start = tiling.StartProgram();
  m_Start.DefineType("INDEX", IndexTypeFor(count)).Define("TILE_DEPTH", depth).Define("IS_BACKWARD", needs.isBackward);

  if (HasWarps(device))
  {
    const std::uint64_t nodes = WarpSize + RoundUp(tiles + 1, WarpSize) + tiles / WarpSize + 1;
    m_Links = queue.Allocate(nodes * DivideRoundingUp(needs.accumulatorBytes, sizeof(cl_uint)) * sizeof(cl_ulong));
    queue.Zero(m_Links);
  }
  else
  {
    m_Links = queue.Allocate(tiles * needs.accumulatorBytes);
  }
}

Program
TileChain::StartProgram(const Program & accumulator) const
{
  return Program(m_Start)
    .Add(accumulator)
    .Add(GroupScanPieces(m_Queue.GetDevice()))
    .Add(kernels::TileChain())
    .Add(kernels::Tile());
}
} // namespace itkcl
