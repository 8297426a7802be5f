#include "itkcl/Elements.h"

#include "Packs.h"
#include "itkcl/kernels/Elements.h"

#include <algorithm>

namespace itkcl
{
namespace
{
constexpr std::uint64_t GroupsPerComputeUnit = 4;
} // namespace

ElementTiling::ElementTiling(const Device & device, const Elements & elements, ScalarType output)
  : m_Input(elements.values.type)
  , m_Second(elements.second.type)
  , m_HasSecond(elements.second.buffer)
  , m_PackSize(PackSizeOf(elements, output))
  , m_PacksPerItem(m_PackSize > 4 ? 2 : 4)
  , m_TileSize(device.GroupSize() * m_PacksPerItem * m_PackSize)
{
  const std::uint64_t count = elements.values.count;
  if (m_HasSecond && elements.second.count != count)
  {
    throw Error("the two input arrays differ in length");
  }
  const std::uint64_t filling = std::min(device.computeUnits * GroupsPerComputeUnit, count / m_TileSize);
  m_TraversalGrid = { std::max(filling, (count >> 31) + 1), device.GroupSize() };
}

Program
ElementTiling::StartProgram() const
{
  Program program;
  program.DefineType("INPUT", m_Input)
    .DefineType("SECOND", m_Second)
    .Define("HAS_SECOND", m_HasSecond)
    .Define("PACK_SIZE", m_PackSize)
    .Define("PACKS_PER_ITEM", m_PacksPerItem)
    .Add(kernels::Elements());
  return program;
}
} // namespace itkcl
