#include "Residents.h"

#include <algorithm>

namespace itkcl
{
bool
IsAbsent(const HostImage & image)
{
  return image.pixels == nullptr && image.region == Region{};
}

bool
IsSameImage(const HostImage & a, const HostImage & b)
{
  return a.pixels == b.pixels && a.type == b.type && a.components == b.components && a.region == b.region;
}

bool
SharesMemory(const HostImage & a, const HostImage & b)
{
  const auto begin = [](const HostImage & image) { return reinterpret_cast<std::uintptr_t>(image.pixels); };
  return begin(a) < begin(b) + b.Bytes() && begin(b) < begin(a) + a.Bytes();
}

void
Residents::Add(const HostImage & image, const DeviceImage & copy, Origin origin)
{
  m_Residents.push_back({ image, copy, origin });
}

const DeviceImage *
Residents::Find(const HostImage & image, const Region & part) const
{
  const auto found = std::find_if(m_Residents.begin(), m_Residents.end(), [&](const Resident & resident) {
    return IsSameImage(resident.image, image) && resident.copy.region.Contains(part);
  });
  return found == m_Residents.end() ? nullptr : &found->copy;
}

bool
Residents::DropUploaded()
{
  const auto end = std::remove_if(m_Residents.begin(), m_Residents.end(), [](const Resident & resident) {
    return resident.origin == Origin::Uploaded;
  });
  const bool hadAny = end != m_Residents.end();
  m_Residents.erase(end, m_Residents.end());
  return hadAny;
}

bool
Residents::IsOnlyCopy(const HostImage & image) const
{
  return std::any_of(m_Residents.begin(), m_Residents.end(), [&](const Resident & resident) {
    return resident.origin == Origin::OnlyCopy && IsSameImage(resident.image, image);
  });
}
} // namespace itkcl
