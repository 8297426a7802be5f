#include "LaunchLog.h"
#include "QueueState.h"
#include "itkcl/Heartbeat.h"
#include "itkcl/Transfer.h"

namespace itkcl
{
namespace
{
/** Between these sizes, a read into pinned memory and our own copy beat the driver's read into ordinary memory. */
constexpr std::uint64_t SmallestStagedRead = 4 << 10;
constexpr std::uint64_t LargestStagedRead = 512 << 10;
static_assert(LargestStagedRead <= StagingRing::SlotBytes);

cl::Context
OpenContext(const Device & device)
{
  const ProfiledCall                         call("open", device.name);
  const std::array<cl_context_properties, 3> properties{ CL_CONTEXT_PLATFORM,
                                                         reinterpret_cast<cl_context_properties>(device.platform),
                                                         0 };
  return Create<cl::Context>("open the device", cl::Device(device.id, true), properties.data(), nullptr, nullptr);
}

cl::CommandQueue
OpenQueue(const cl::Context & context, const Device & device, const Device * timedDevice)
{
  const auto properties = timedDevice != nullptr ? cl::QueueProperties::Profiling : cl::QueueProperties::None;
  return Create<cl::CommandQueue>("create a queue", context, cl::Device(device.id, true), properties);
}

/** OpenCL leaves it undefined to use one buffer from two queues at once, even in disjoint parts. NVIDIA's driver allows
 * it, and its copy engines then run beside the kernels. Elsewhere only the host's share of a transfer does. */
bool
CopiesBesideKernels(const Device & device)
{
  return device.nvidiaGeneration != 0;
}
} // namespace

Queue::State::State(const Device & description)
  : device(description)
  , timedDevice(IsProfiling() ? &device : nullptr)
  , context(OpenContext(device))
  , kernels(OpenQueue(context, device, timedDevice))
  , uploads(CopiesBesideKernels(device) ? OpenQueue(context, device, timedDevice) : kernels)
  , downloads(CopiesBesideKernels(device) ? OpenQueue(context, device, timedDevice) : kernels)
  , pool(std::make_shared<BufferPool>(device, context, kernels))
  , programs(device, context)
  , ring(context, OpenQueue(context, device, nullptr), 2 * CopyThreadCount())
{}

cl::Event
Queue::State::MarkKernels() const
{
  cl::Event mark;
  Check(kernels.enqueueMarkerWithWaitList(nullptr, &mark), "queue a marker");
  Check(kernels.flush(), "flush a queue");
  return mark;
}

void
Queue::State::Write(const Buffer & buffer, std::vector<char> bytes, const char * name)
{
  const std::scoped_lock lock(pendingWritesMutex);
  while (!pendingWrites.empty() && HasEnded(pendingWrites.front().done))
  {
    pendingWrites.pop_front();
  }
  PendingWrite &  write = pendingWrites.emplace_back(PendingWrite{ std::move(bytes), {} });
  ProfiledCommand command(timedDevice, "upload", name, write.bytes.size());
  const cl_int    status = kernels.enqueueWriteBuffer(
    BindingOf(buffer), CL_FALSE, 0, write.bytes.size(), write.bytes.data(), nullptr, &write.done);
  if (status != CL_SUCCESS)
  {
    pendingWrites.pop_back();
  }
  Check(status, "write a buffer");
  command.SetEvent(write.done);
}

void
Queue::State::Read(const Buffer & buffer, std::uint64_t offset, std::uint64_t bytes, void * data, const char * name)
{
  const bool              isStaged = bytes >= SmallestStagedRead && bytes <= LargestStagedRead;
  const StagingRing::Loan slot = isStaged ? ring.Borrow() : nullptr;
  ProfiledCommand         command(timedDevice, "download", name, bytes);
  Check(kernels.enqueueReadBuffer(
          BindingOf(buffer), CL_TRUE, offset, bytes, slot ? slot->memory : data, nullptr, command.GetEvent()),
        "read a buffer");
  if (slot)
  {
    std::memcpy(data, slot->memory, bytes);
  }
}

void
Fence::Wait() const
{
  if (m_Event)
  {
    Check(cl::Event(m_Event.get(), true).wait(), "finish its work");
  }
}

Queue::Queue(const Device & device)
  : m_State(std::make_unique<State>(device))
{}

Queue::~Queue()
{
  m_State->kernels.finish();
}

const Device &
Queue::GetDevice() const
{
  return m_State->device;
}

Buffer
Queue::Allocate(std::uint64_t bytes)
{
  return m_State->pool->Allocate(bytes);
}

Buffer
Queue::Write(const void * data, std::uint64_t bytes)
{
  Buffer buffer = this->Allocate(bytes);
  if (bytes != 0)
  {
    const auto * const first = static_cast<const char *>(data);
    m_State->Write(buffer, { first, first + bytes }, "table");
  }
  return buffer;
}

void
Queue::Read(const Buffer & buffer, void * data, std::uint64_t bytes)
{
  if (bytes > buffer.GetSize())
  {
    throw Error("cannot read " + std::to_string(bytes) + " bytes from a buffer of " + std::to_string(buffer.GetSize()));
  }
  if (bytes != 0)
  {
    m_State->Read(buffer, 0, bytes, data, "result");
  }
  Heartbeat::Beat();
}

void
Queue::Zero(const Buffer & buffer)
{
  if (buffer.GetSize() != 0)
  {
    ProfiledCommand command(m_State->timedDevice, "memory", "zero", buffer.GetSize());
    const auto      fill = [&](auto zero) {
      return m_State->kernels.enqueueFillBuffer(
        BindingOf(buffer), zero, 0, buffer.GetSize(), nullptr, command.GetEvent());
    };
    // NVIDIA's driver fills several times as fast with a wide pattern.
    Check(buffer.GetSize() % 16 == 0  ? fill(cl_uint4{})
          : buffer.GetSize() % 4 == 0 ? fill(cl_uint{})
                                      : fill(cl_uchar{}),
          "fill a buffer");
  }
}

void
Queue::Copy(const DeviceImage & source, const DeviceImage & destination, const Region & part)
{
  if (source.type != destination.type || source.components != destination.components || !source.region.Contains(part) ||
      !destination.region.Contains(part))
  {
    throw Error("a copy needs two images of one type that both hold the region");
  }
  const std::size_t pixelBytes = source.PixelBytes();
  const auto        inBytes = [pixelBytes](std::size_t x, std::size_t y, std::size_t z) {
    return cl::array<cl::size_type, 3>{ x * pixelBytes, y, z };
  };
  const auto originIn = [&](const Region & whole) {
    return inBytes(part.index[0] - whole.index[0], part.index[1] - whole.index[1], part.index[2] - whole.index[2]);
  };
  const std::size_t sourceRow = source.region.size[0] * pixelBytes;
  const std::size_t destinationRow = destination.region.size[0] * pixelBytes;
  ProfiledCommand   command(m_State->timedDevice, "memory", "copy", part.Count() * pixelBytes);
  Check(m_State->kernels.enqueueCopyBufferRect(BindingOf(source.buffer),
                                               BindingOf(destination.buffer),
                                               originIn(source.region),
                                               originIn(destination.region),
                                               inBytes(part.size[0], part.size[1], part.size[2]),
                                               sourceRow,
                                               sourceRow * source.region.size[1],
                                               destinationRow,
                                               destinationRow * destination.region.size[1],
                                               nullptr,
                                               command.GetEvent()),
        "copy a region");
}

void
Queue::LaunchWith(const Program &                     program,
                  const char *                        kernelName,
                  const Grid &                        grid,
                  const std::vector<KernelArgument> & arguments)
{
  const bool             logs = LaunchLog::IsOn();
  ProgramCache::Kernel & kernel = m_State->programs.GetKernel(program, kernelName, logs);
  if (arguments.size() != kernel.argumentCount)
  {
    throw Error(std::string("kernel ") + kernelName + " takes " + std::to_string(kernel.argumentCount) +
                " arguments, not " + std::to_string(arguments.size()));
  }
  if (grid.groups == 0)
  {
    return;
  }
  if (grid.groups > CL_INT_MAX)
  {
    throw Unsupported(std::string("kernel ") + kernelName + " needs more than 2^31 work-groups");
  }

  const std::scoped_lock lock(kernel.mutex);
  cl_uint                index = 0;
  for (const KernelArgument & argument : arguments)
  {
    const void * value = argument.isBuffer ? static_cast<const void *>(&argument.memory) : argument.value;
    if (const cl_int status = kernel.handle.setArg(index, argument.size, value); status != CL_SUCCESS)
    {
      Check(status, ("set argument " + std::to_string(index) + " of kernel " + kernelName).c_str());
    }
    ++index;
  }
  std::optional<LaunchLog> log;
  if (logs && kernel.takesLog)
  {
    Check(kernel.handle.setArg(index, log.emplace(m_State->context, m_State->kernels).GetBuffer()),
          "set a kernel's log");
  }
  ProfiledCommand command(m_State->timedDevice, "kernel", kernelName);
  if (const cl_int status = m_State->kernels.enqueueNDRangeKernel(
        kernel.handle, cl::NullRange, grid.groups * grid.groupSize, grid.groupSize, nullptr, command.GetEvent());
      status != CL_SUCCESS)
  {
    Check(status, (std::string("launch kernel ") + kernelName).c_str());
  }
  ++m_State->launchCount;
  if (log)
  {
    log->Deliver(program, kernelName, grid.groupSize);
  }
}

Fence
Queue::Mark()
{
  const auto mark = std::make_shared<cl::Event>(m_State->MarkKernels());
  Fence      fence;
  fence.m_Event = { mark, mark->get() };
  return fence;
}

void
Queue::Finish()
{
  Check(m_State->kernels.finish(), "finish its work");
}

void
Queue::TrimPool()
{
  m_State->pool->Trim();
}

void
Queue::SetGuardZones(bool enabled)
{
  m_State->pool->guardZones = enabled;
}

std::uint64_t
Queue::GetRoom() const
{
  return m_State->pool->GetRoom();
}

Counters
Queue::GetCounters() const
{
  const State & state = *m_State;
  return { state.uploadCount,         state.downloadCount,   state.launchCount,     state.programs.compilations,
           state.programs.cacheLoads, state.pool->liveBytes, state.pool->idleBytes, state.pool->guardViolations };
}

cl_context
Queue::GetContext() const
{
  return m_State->context();
}

cl_command_queue
Queue::GetHandle() const
{
  return m_State->kernels();
}
} // namespace itkcl
