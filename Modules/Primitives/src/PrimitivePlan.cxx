#include "itkcl/PrimitivePlan.h"

namespace itkcl
{
namespace
{
std::string
DescribeArray(std::uint64_t count, ScalarType type)
{
  return std::to_string(count) + " " + TraitsOf(type).name;
}

void
RequireRoom(const DeviceArray & array)
{
  if (array.buffer.GetSize() / TraitsOf(array.type).bytes < array.count)
  {
    throw Error("a buffer of " + std::to_string(array.buffer.GetSize()) + " bytes cannot hold " +
                DescribeArray(array.count, array.type));
  }
}
} // namespace

PrimitivePlan::Layout::Layout(const Elements & elements)
  : count(elements.values.count)
  , values(elements.values.type)
{
  RequireRoom(elements.values);
  if (elements.second.buffer)
  {
    RequireRoom(elements.second);
    if (elements.second.count != count)
    {
      throw Error("the two input arrays differ in length");
    }
    second = elements.second.type;
  }
}

std::string
PrimitivePlan::Layout::Describe() const
{
  return DescribeArray(count, values) + (second ? " and " + DescribeArray(count, *second) : "");
}

PrimitivePlan::PrimitivePlan(Queue & queue, const Elements & example)
  : m_Queue(queue)
  , m_Layout(example)
{}

void
PrimitivePlan::Check(const Elements & input) const
{
  const Layout layout(input);
  if (layout.count != m_Layout.count || layout.values != m_Layout.values || layout.second != m_Layout.second)
  {
    throw Error("a plan for " + m_Layout.Describe() + " cannot run on " + layout.Describe());
  }
}

ScalarType
IndexTypeFor(std::uint64_t count)
{
  return count <= CL_UINT_MAX ? ScalarType::UInt32 : ScalarType::UInt64;
}
} // namespace itkcl
