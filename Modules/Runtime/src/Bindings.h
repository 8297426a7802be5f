#ifndef itkcl_Bindings_h
#define itkcl_Bindings_h

#define CL_HPP_TARGET_OPENCL_VERSION 120
#define CL_HPP_MINIMUM_OPENCL_VERSION 120
#include "itkcl/OpenCL.h"

#include <CL/opencl.hpp>

namespace itkcl
{
/** Throws DeviceError unless `status` is success. `action` completes "OpenCL could not ...". */
void
Check(cl_int status, const char * action);

/** Check() for a caller that must not throw. */
bool
Succeeded(cl_int status);

/** How often those two have met a failure, for any device. */
std::uint64_t
GetFailureCount();

/** Constructs an OpenCL object whose constructor's last parameter receives the status. */
template <typename TObject, typename... TArguments>
TObject
Create(const char * action, TArguments &&... arguments)
{
  cl_int  status = CL_SUCCESS;
  TObject object(std::forward<TArguments>(arguments)..., &status);
  Check(status, action);
  return object;
}

template <cl_uint VName, typename TObject>
auto
GetInfo(const TObject & object)
{
  cl_int status = CL_SUCCESS;
  auto   value = object.template getInfo<VName>(&status);
  Check(status, "answer a query");
  return value;
}

/** Whether a command has completed or failed. False if the driver will not say. */
bool
HasEnded(const cl::Event & event);

/** Throws Unsupported in a child that was forked after the first call: a driver's threads do not survive a fork. */
void
RefuseForkedChild();
} // namespace itkcl

#endif
