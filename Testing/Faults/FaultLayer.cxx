#include "FaultLayer.h"

#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl_layer.h>
#include <atomic>
#include <cstdlib>
#include <dlfcn.h>
#include <map>
#include <mutex>
#include <tuple>

namespace itkcl::test
{
namespace
{
const cl_icd_dispatch * driver = nullptr;
cl_icd_dispatch         layer;

std::atomic<std::int64_t> references{};

class Faults
{
public:
  void
  Inject(Fault fault, std::uint64_t call)
  {
    const std::scoped_lock lock(m_Mutex);
    m_Fault = fault;
    m_FaultyCall = call;
    m_Calls = 0;
  }

  std::uint64_t
  GetCallCount()
  {
    const std::scoped_lock lock(m_Mutex);
    return m_Calls;
  }

  bool
  HidesDevices()
  {
    const std::scoped_lock lock(m_Mutex);
    return m_Fault == Fault::NoDevices;
  }

  /** What the next call returns, if not the driver's answer. `queue` is null for a call that concerns none. */
  cl_int
  Decide(cl_command_queue queue)
  {
    const std::scoped_lock lock(m_Mutex);
    const bool             strikes = m_Calls++ == m_FaultyCall && m_Fault != Fault::None;
    for (auto & [known, isLost] : m_Queues)
    {
      isLost = isLost || (strikes && m_Fault == Fault::LostDevice);
    }
    if (strikes || (queue != nullptr && m_Queues[queue]))
    {
      return m_Fault == Fault::OutOfMemory ? CL_MEM_OBJECT_ALLOCATION_FAILURE : CL_OUT_OF_RESOURCES;
    }
    return CL_SUCCESS;
  }

  void
  NoteNewQueue(cl_command_queue queue)
  {
    const std::scoped_lock lock(m_Mutex);
    m_Queues[queue] = false;
  }

private:
  std::mutex                       m_Mutex;
  Fault                            m_Fault{};
  std::uint64_t                    m_FaultyCall{};
  std::uint64_t                    m_Calls{};
  std::map<cl_command_queue, bool> m_Queues; ///< Whether each is lost.
};

/** Never destroyed, since OpenCL is called during exit. */
Faults &
TheFaults()
{
  static auto * const faults = new Faults;
  return *faults;
}

/** The first of `arguments` that is a T, or null. */
template <typename T, typename... TArguments>
T
FindArgument(TArguments... arguments)
{
  T          found = nullptr;
  const auto consider = [&found]([[maybe_unused]] auto argument) {
    if constexpr (std::is_same_v<decltype(argument), T>)
    {
      found = found == nullptr ? argument : found;
    }
  };
  (consider(arguments), ...);
  return found;
}

template <typename... TArguments>
cl_command_queue
QueueOf(TArguments... arguments)
{
  auto *             queue = FindArgument<cl_command_queue>(arguments...);
  const auto * const events = FindArgument<const cl_event *>(arguments...);
  if (queue == nullptr && events != nullptr)
  {
    driver->clGetEventInfo(
      *events, CL_EVENT_COMMAND_QUEUE, sizeof(cl_command_queue), static_cast<void *>(&queue), nullptr);
  }
  return queue;
}

template <auto VFunction, typename TResult, typename... TArguments>
TResult
CallOrFail(TArguments... arguments)
{
  if (const cl_int status = TheFaults().Decide(QueueOf(arguments...)); status != CL_SUCCESS)
  {
    if constexpr (std::is_same_v<TResult, cl_int>)
    {
      return status;
    }
    else
    {
      if (cl_int * const error = std::get<sizeof...(arguments) - 1>(std::tuple(arguments...)))
      {
        *error = status;
      }
      return nullptr;
    }
  }
  const TResult result = (driver->*VFunction)(arguments...);
  references += std::is_same_v<TResult, cl_mem> || FindArgument<cl_event *>(arguments...) != nullptr ? 1 : 0;
  if constexpr (std::is_same_v<TResult, cl_command_queue>)
  {
    TheFaults().NoteNewQueue(result);
  }
  return result;
}

template <auto... VFunctions>
void
LetFail()
{
  ((layer.*VFunctions = CallOrFail<VFunctions>), ...);
}

template <auto VFunction, int VChange, typename TObject>
cl_int
CountReference(TObject object)
{
  references += VChange;
  return (driver->*VFunction)(object);
}

[[gnu::constructor]] void
AskTheLoaderForThisLayer()
{
  Dl_info self{};
  dladdr(&layer, &self);
  setenv("OPENCL_LAYERS", self.dli_fname, 1);
}
} // namespace

void
InjectFault(Fault fault, std::uint64_t call)
{
  TheFaults().Inject(fault, call);
}

std::uint64_t
GetCallCount()
{
  return TheFaults().GetCallCount();
}

std::int64_t
GetReferenceCount()
{
  return references;
}
} // namespace itkcl::test

// NOLINTBEGIN(readability-identifier-naming, readability-inconsistent-declaration-parameter-name)
cl_int
clGetLayerInfo(cl_layer_info name, std::size_t, void * value, std::size_t *)
{
  if (name != CL_LAYER_API_VERSION || value == nullptr)
  {
    return CL_INVALID_VALUE;
  }
  *static_cast<cl_layer_api_version *>(value) = CL_LAYER_API_VERSION_100;
  return CL_SUCCESS;
}

cl_int
clInitLayer(cl_uint entries, const cl_icd_dispatch * next, cl_uint * ownEntries, const cl_icd_dispatch ** own)
{
  using namespace itkcl::test;
  using Api = cl_icd_dispatch;
  driver = next;
  LetFail<&Api::clBuildProgram,
          &Api::clCreateBuffer,
          &Api::clCreateCommandQueue,
          &Api::clCreateContext,
          &Api::clCreateKernel,
          &Api::clCreateProgramWithBinary,
          &Api::clCreateProgramWithSource,
          &Api::clCreateSubBuffer,
          &Api::clEnqueueBarrierWithWaitList,
          &Api::clEnqueueCopyBufferRect,
          &Api::clEnqueueFillBuffer,
          &Api::clEnqueueMapBuffer,
          &Api::clEnqueueMarkerWithWaitList,
          &Api::clEnqueueNDRangeKernel,
          &Api::clEnqueueReadBuffer,
          &Api::clEnqueueWriteBuffer,
          &Api::clFinish,
          &Api::clFlush,
          &Api::clGetEventInfo,
          &Api::clGetKernelInfo,
          &Api::clGetProgramInfo,
          &Api::clSetKernelArg,
          &Api::clWaitForEvents>();
  layer.clRetainEvent = CountReference<&Api::clRetainEvent, 1>;
  layer.clReleaseEvent = CountReference<&Api::clReleaseEvent, -1>;
  layer.clRetainMemObject = CountReference<&Api::clRetainMemObject, 1>;
  layer.clReleaseMemObject = CountReference<&Api::clReleaseMemObject, -1>;
  layer.clGetDeviceIDs = [](auto... arguments) {
    return TheFaults().HidesDevices() ? CL_DEVICE_NOT_FOUND : driver->clGetDeviceIDs(arguments...);
  };

  // The loader passes on the calls whose entries are null.
  *ownEntries = std::min<cl_uint>(entries, sizeof(layer) / sizeof(void *));
  *own = &layer;
  return CL_SUCCESS;
}
// NOLINTEND(readability-identifier-naming, readability-inconsistent-declaration-parameter-name)
