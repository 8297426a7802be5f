#ifndef itkcl_Platform_h
#define itkcl_Platform_h

#include "itkcl/OpenCL.h"

#include <string>
#include <vector>

namespace itkcl
{
/** A driver that the OpenCL loader has found. */
struct Platform
{
  cl_platform_id id{};
  std::string    name;
  std::string    version;
  std::size_t    deviceCount{}; ///< With those that ListDevices() leaves out as unusable.
};

/** In the loader's order, with those that have no usable device. */
std::vector<Platform>
ListPlatforms();
} // namespace itkcl

#endif
