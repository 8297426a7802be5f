#include "itkcl/Elements.h"

#include "itkcl/kernels/Elements.h"

#include <algorithm>

namespace itkcl
{
namespace
{
constexpr std::size_t   PackBytes = 16;
constexpr std::uint64_t GroupsPerComputeUnit = 4;

std::int64_t
PackSizeOf(ScalarType input, ScalarType second, ScalarType output)
{
  return static_cast<std::int64_t>(PackBytes /
                                   std::max({ TraitsOf(input).bytes, TraitsOf(second).bytes, TraitsOf(output).bytes }));
}
} // namespace

ElementTiling::ElementTiling(const Device & device, const Elements & elements, ScalarType output)
  : m_Input(elements.values.type)
  , m_Second(elements.second.type)
  , m_HasSecond(elements.second.buffer)
  , m_PackSize(PackSizeOf(m_Input, m_Second, output))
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
