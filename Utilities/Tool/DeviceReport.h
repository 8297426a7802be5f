#ifndef itkcl_tool_DeviceReport_h
#define itkcl_tool_DeviceReport_h

#include <cstdint>
#include <string>

namespace itkcl::tool
{
/** `itkcl devices`, for `selection` as a value of ITKCL_DEVICE. Returns whether that chooses a device. */
bool
ReportDevices(const std::string & selection, bool asJson);

/** How to register NVIDIA's driver, if it is installed and the loader does not list it; else empty. */
std::string
FindDriverNotice();

/** "1.5 GiB" */
std::string
FormatBytes(std::uint64_t bytes);
} // namespace itkcl::tool

#endif
