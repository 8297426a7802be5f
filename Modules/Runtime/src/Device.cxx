#include "itkcl/Device.h"

#include "Bindings.h"
#include "Text.h"
#include "itkcl/Error.h"
#include "itkcl/Platform.h"

#include <CL/cl_ext.h>
#include <algorithm>
#include <mutex>
#include <tuple>

namespace itkcl
{
namespace
{
/** Loaders and drivers initialize themselves when first listed, and not all of them do that safely from two threads. */
std::mutex loaderMutex;

DeviceType
TypeOf(const cl::Device & device)
{
  const cl_device_type type = GetInfo<CL_DEVICE_TYPE>(device);
  if ((type & CL_DEVICE_TYPE_CPU) != 0)
  {
    return DeviceType::CPU;
  }
  return (type & CL_DEVICE_TYPE_GPU) != 0 ? DeviceType::GPU : DeviceType::Accelerator;
}

bool
IsUsable(const cl::Device & device)
{
  // The version reads "OpenCL <major>.<minor> ...". Embedded profiles may lack 64-bit integers.
  return GetInfo<CL_DEVICE_AVAILABLE>(device) && GetInfo<CL_DEVICE_COMPILER_AVAILABLE>(device) &&
         GetInfo<CL_DEVICE_ENDIAN_LITTLE>(device) && GetInfo<CL_DEVICE_PROFILE>(device) == "FULL_PROFILE" &&
         GetInfo<CL_DEVICE_VERSION>(device) >= "OpenCL 1.2";
}

Device
Describe(const cl::Platform & platform, const cl::Device & handle, std::size_t index)
{
  const std::string extensions = GetInfo<CL_DEVICE_EXTENSIONS>(handle);

  Device device;
  device.platform = platform();
  device.id = handle();
  device.index = index;
  device.type = TypeOf(handle);
  device.name = Trimmed(GetInfo<CL_DEVICE_NAME>(handle));
  device.platformName = Trimmed(GetInfo<CL_PLATFORM_NAME>(platform));
  device.driverVersion = GetInfo<CL_DRIVER_VERSION>(handle);
  device.globalMemory = GetInfo<CL_DEVICE_GLOBAL_MEM_SIZE>(handle);
  device.largestBuffer = GetInfo<CL_DEVICE_MAX_MEM_ALLOC_SIZE>(handle);
  device.localMemory = GetInfo<CL_DEVICE_LOCAL_MEM_SIZE>(handle);
  device.largestGroup =
    std::min(GetInfo<CL_DEVICE_MAX_WORK_GROUP_SIZE>(handle), GetInfo<CL_DEVICE_MAX_WORK_ITEM_SIZES>(handle).front());
  device.computeUnits = GetInfo<CL_DEVICE_MAX_COMPUTE_UNITS>(handle);
  device.hasDouble = extensions.find("cl_khr_fp64") != std::string::npos;
  device.roundsFloatDivision = (GetInfo<CL_DEVICE_SINGLE_FP_CONFIG>(handle) & CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT) != 0;
  device.sharesHostMemory = GetInfo<CL_DEVICE_HOST_UNIFIED_MEMORY>(handle) != 0;
  if (extensions.find("cl_nv_device_attribute_query") != std::string::npos)
  {
    device.nvidiaGeneration = GetInfo<CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV>(handle);
  }
  return device;
}

/** Calls `visit` with each platform and its devices. A broken driver is one without devices, and hides no other. */
template <typename TVisitor>
void
ForEachPlatform(const TVisitor & visit)
{
  RefuseForkedChild();
  const std::scoped_lock    lock(loaderMutex);
  std::vector<cl::Platform> platforms;
  cl::Platform::get(&platforms);
  for (const cl::Platform & platform : platforms)
  {
    std::vector<cl::Device> handles;
    platform.getDevices(CL_DEVICE_TYPE_ALL, &handles);
    visit(platform, handles);
  }
}
} // namespace

std::size_t
Device::GroupSize() const
{
  std::size_t size = 256;
  while (size > largestGroup)
  {
    size /= 2;
  }
  return size;
}

std::uint64_t
Device::UsableLocalMemory() const
{
  return std::clamp<std::uint64_t>(localMemory, 1 << 10, 64 << 10) - 256;
}

bool
Device::operator==(const Device & other) const
{
  const auto fields = [](const Device & d) {
    return std::tie(d.id,
                    d.type,
                    d.globalMemory,
                    d.largestBuffer,
                    d.localMemory,
                    d.largestGroup,
                    d.computeUnits,
                    d.hasDouble,
                    d.roundsFloatDivision,
                    d.sharesHostMemory,
                    d.nvidiaGeneration);
  };
  return fields(*this) == fields(other);
}

std::vector<Device>
ListDevices()
{
  std::vector<Device> devices;
  ForEachPlatform([&](const cl::Platform & platform, const std::vector<cl::Device> & handles) {
    for (const cl::Device & handle : handles)
    {
      try
      {
        if (IsUsable(handle))
        {
          devices.push_back(Describe(platform, handle, devices.size()));
        }
      }
      catch (const DeviceError &)
      {
        continue;
      }
    }
  });
  return devices;
}

std::vector<Platform>
ListPlatforms()
{
  std::vector<Platform> platforms;
  ForEachPlatform([&](const cl::Platform & platform, const std::vector<cl::Device> & handles) {
    platforms.push_back({ platform(),
                          Trimmed(platform.getInfo<CL_PLATFORM_NAME>()),
                          Trimmed(platform.getInfo<CL_PLATFORM_VERSION>()),
                          handles.size() });
  });
  return platforms;
}
} // namespace itkcl
