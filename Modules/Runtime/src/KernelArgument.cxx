#include "itkcl/KernelArgument.h"

#include <algorithm>

namespace itkcl
{
Parameters::Parameters(std::initializer_list<Scalar> values)
{
  std::size_t alignment = 1;
  for (const Scalar & value : values)
  {
    const std::size_t size = TraitsOf(value.GetType()).bytes;
    const std::size_t offset = RoundUp(m_Bytes.size(), size);
    m_Bytes.resize(offset + size);
    std::memcpy(&m_Bytes[offset], value.GetBytes(), size);
    alignment = std::max(alignment, size);
  }
  m_Bytes.resize(std::max(RoundUp(m_Bytes.size(), alignment), alignment));
}
} // namespace itkcl
