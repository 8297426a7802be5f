#ifndef itkcl_Residents_h
#define itkcl_Residents_h

#include "itkcl/Image.h"

#include <vector>

namespace itkcl
{
/** Whether it stands for an optional input that is not there. */
bool
IsAbsent(const HostImage & image);

bool
IsSameImage(const HostImage & a, const HostImage & b);

bool
SharesMemory(const HostImage & a, const HostImage & b);

/** The inputs of a run that are on its first device already. */
class Residents
{
public:
  enum class Origin : std::uint8_t
  {
    Uploaded,   ///< By this run.
    HandedOver, ///< By the filter before.
    OnlyCopy    ///< Handed over, and never downloaded.
  };

  void
  Add(const HostImage & image, const DeviceImage & copy, Origin origin);

  /** A copy that holds `part`, or null. */
  const DeviceImage *
  Find(const HostImage & image, const Region & part) const;

  /** Lets go of what can be uploaded again. Returns whether there was any. */
  bool
  DropUploaded();

  bool
  IsOnlyCopy(const HostImage & image) const;

private:
  struct Resident
  {
    HostImage   image;
    DeviceImage copy;
    Origin      origin;
  };

  std::vector<Resident> m_Residents;
};
} // namespace itkcl

#endif
