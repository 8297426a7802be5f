#ifndef itkcl_Device_h
#define itkcl_Device_h

#include "itkcl/OpenCL.h"

#include <cstdint>
#include <string>
#include <vector>

namespace itkcl
{
/** In the order of preference. */
enum class DeviceType : std::uint8_t
{
  GPU,
  Accelerator,
  CPU
};

/** What a device is and can do. All planning reads these fields, so lowering one masks that capability. */
struct Device
{
  cl_platform_id platform{};
  cl_device_id   id{};
  std::size_t    index{}; ///< Its place in ListDevices().
  DeviceType     type{};
  std::string    name;
  std::string    platformName;
  std::string    driverVersion;
  std::uint64_t  globalMemory{};
  std::uint64_t  largestBuffer{};
  std::uint64_t  localMemory{};
  std::size_t    largestGroup{};
  unsigned int   computeUnits{};
  bool           hasDouble{};
  bool roundsFloatDivision{}; ///< Whether it can divide floats, and take their roots, exactly as the host does.
  bool sharesHostMemory{};

  /** NVIDIA's major compute capability, and zero on other devices. Vendor fast paths ask for this. */
  unsigned int nvidiaGeneration{};

  /** The work-group size of most kernels, which they know as GROUP_SIZE: a power of two, at most 256. */
  std::size_t
  GroupSize() const;

  /** The local memory that a kernel may plan with: drivers keep a little, and CPUs report more than stays in cache. */
  std::uint64_t
  UsableLocalMemory() const;

  /** Whether it is the same device, with the same capabilities masked. */
  bool
  operator==(const Device & other) const;
};

/** The usable devices of all platforms, in the drivers' order; none if no driver is installed. Opens none of them. */
std::vector<Device>
ListDevices();
} // namespace itkcl

#endif
