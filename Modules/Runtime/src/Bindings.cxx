#include "Bindings.h"

#include "itkcl/Error.h"

#include <atomic>
#include <pthread.h>

namespace itkcl
{
namespace
{
std::atomic<std::uint64_t> failureCount{};

const char *
Explain(cl_int status)
{
  switch (status)
  {
    case CL_DEVICE_NOT_AVAILABLE:
      return "the device is not available, ";
    case CL_MEM_OBJECT_ALLOCATION_FAILURE:
      return "out of device memory, ";
    case CL_OUT_OF_RESOURCES:
      return "out of device resources, ";
    case CL_OUT_OF_HOST_MEMORY:
      return "out of host memory, ";
    case CL_INVALID_KERNEL_NAME:
      return "no kernel has that name, ";
    case CL_INVALID_ARG_SIZE:
      return "its size is not that of the kernel's parameter, ";
    case CL_INVALID_WORK_GROUP_SIZE:
      return "the work-group size does not suit the kernel, ";
    default:
      return "";
  }
}
} // namespace

void
Check(cl_int status, const char * action)
{
  if (!Succeeded(status))
  {
    const std::string message =
      std::string("OpenCL could not ") + action + ": " + Explain(status) + "error " + std::to_string(status);
    if (status == CL_MEM_OBJECT_ALLOCATION_FAILURE)
    {
      throw OutOfMemory(message);
    }
    throw DeviceError(message);
  }
}

bool
HasEnded(const cl::Event & event)
{
  cl_int status = CL_QUEUED;
  return event.getInfo(CL_EVENT_COMMAND_EXECUTION_STATUS, &status) == CL_SUCCESS && status <= CL_COMPLETE;
}

bool
Succeeded(cl_int status)
{
  failureCount += status == CL_SUCCESS ? 0 : 1;
  return status == CL_SUCCESS;
}

std::uint64_t
GetFailureCount()
{
  return failureCount;
}

void
RefuseForkedChild()
{
  static std::atomic<bool>          forked{ false };
  [[maybe_unused]] static const int registered = pthread_atfork(nullptr, nullptr, [] { forked = true; });
  if (forked)
  {
    throw Unsupported("the process was forked after it had used OpenCL");
  }
}
} // namespace itkcl
