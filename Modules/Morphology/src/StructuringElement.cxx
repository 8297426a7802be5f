#include "itkcl/StructuringElement.h"

#include "itkcl/Error.h"

#include <algorithm>

namespace itkcl
{
namespace
{
Extent
SizeOfBox(const Extent & radius)
{
  return { 2 * radius[0] + 1, 2 * radius[1] + 1, 2 * radius[2] + 1 };
}
} // namespace

StructuringElement::StructuringElement(const Extent & radius, const std::vector<bool> & mask)
  : m_Radius(radius)
{
  const Extent size = SizeOfBox(radius);
  if (std::find(mask.begin(), mask.end(), true) == mask.end())
  {
    throw Unsupported("the structuring element is empty");
  }
  if (static_cast<std::int64_t>(mask.size()) != Product(size))
  {
    throw Error("the mask of a structuring element must have the size of its box");
  }
  for (std::int64_t row = 0; row < size[1] * size[2]; ++row)
  {
    const auto rowBegin = mask.begin() + row * size[0];
    const auto rowEnd = rowBegin + size[0];
    for (auto begin = std::find(rowBegin, rowEnd, true); begin != rowEnd;)
    {
      const auto end = std::find(begin, rowEnd, false);
      m_Runs.push_back(
        { { begin - rowBegin - radius[0], row % size[1] - radius[1], row / size[1] - radius[2] }, end - begin });
      begin = std::find(end, rowEnd, true);
    }
  }
}

StructuringElement::StructuringElement(const Extent & radius)
  : m_Radius(radius)
{
  for (std::int64_t z = -radius[2]; z <= radius[2]; ++z)
  {
    for (std::int64_t y = -radius[1]; y <= radius[1]; ++y)
    {
      m_Runs.push_back({ { -radius[0], y, z }, 2 * radius[0] + 1 });
    }
  }
}

bool
StructuringElement::IsBox() const
{
  std::int64_t count = 0;
  for (const Run & run : m_Runs)
  {
    count += run.length;
  }
  return count == Product(SizeOfBox(m_Radius));
}

bool
StructuringElement::HasCenter() const
{
  return std::any_of(m_Runs.begin(), m_Runs.end(), [](const Run & run) {
    return run.first[0] <= 0 && run.first[0] + run.length > 0 && run.first[1] == 0 && run.first[2] == 0;
  });
}

StructuringElement
StructuringElement::Reflected() const
{
  StructuringElement reflected = *this;
  for (Run & run : reflected.m_Runs)
  {
    run.first = { 1 - run.first[0] - run.length, -run.first[1], -run.first[2] };
  }
  return reflected;
}
} // namespace itkcl
