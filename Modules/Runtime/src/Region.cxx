#include "itkcl/Region.h"

#include <algorithm>

namespace itkcl
{
Region
Region::Padded(const Extent & radius) const
{
  Region padded;
  for (unsigned int axis = 0; axis < AxisCount; ++axis)
  {
    padded.index[axis] = index[axis] - radius[axis];
    padded.size[axis] = size[axis] + 2 * radius[axis];
  }
  return padded;
}

Region
Region::Cropped(const Region & other) const
{
  Region common;
  for (unsigned int axis = 0; axis < AxisCount; ++axis)
  {
    const std::int64_t end = std::min(index[axis] + size[axis], other.index[axis] + other.size[axis]);
    common.index[axis] = std::max(index[axis], other.index[axis]);
    common.size[axis] = std::max<std::int64_t>(end - common.index[axis], 0);
  }
  return common;
}

bool
Region::Contains(const Region & other) const
{
  return this->Cropped(other) == other;
}

std::uint64_t
Region::BeginOf(const Region & part) const
{
  return ((part.index[2] - index[2]) * size[1] + part.index[1] - index[1]) * size[0] + part.index[0] - index[0];
}

std::uint64_t
Region::EndOf(const Region & part) const
{
  return this->BeginOf(part) + ((part.size[2] - 1) * size[1] + part.size[1] - 1) * size[0] + part.size[0];
}
} // namespace itkcl
