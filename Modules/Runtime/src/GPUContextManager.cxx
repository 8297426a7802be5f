#include "itkcl/GPUContextManager.h"

#include "Profiling.h"
#include "Text.h"
#include "itkcl/Settings.h"

#include <algorithm>
#include <utility>

namespace itkcl
{
namespace
{
/** A selected device as the settings leave it. */
Device
Masked(Device device)
{
  device.nvidiaGeneration = GetFastPaths() ? device.nvidiaGeneration : 0;
  return device;
}

/** Timing slows a driver's launches, so queues go without it until a profile needs one that has it. */
bool
Serves(const Queue & queue, const Device & device)
{
  const auto keepsTime = [&] {
    return (GetInfo<CL_QUEUE_PROPERTIES>(cl::CommandQueue(queue.GetHandle(), true)) & CL_QUEUE_PROFILING_ENABLE) != 0;
  };
  return queue.GetDevice() == device && (!IsProfiling() || keepsTime());
}
} // namespace

GPUContextManager *
GPUContextManager::GetInstance()
{
  // Never destroyed: at exit a driver may be gone before we are.
  static auto * const instance = new GPUContextManager;
  return instance;
}

void
GPUContextManager::Select(const DeviceSelector & selector)
{
  const std::vector<Device> all = ListDevices();
  std::vector<Device>       matches = selector.Filter(all);
  if (matches.empty())
  {
    throw SettingError("no OpenCL device passes the selection; " + DescribeDevices(all));
  }
  this->SetDevices(std::move(matches));
}

void
GPUContextManager::Select(const std::string & text)
{
  this->SetDevices(ChooseDevices(text, ListDevices()));
}

void
GPUContextManager::SetDevices(std::vector<Device> devices)
{
  RefuseForkedChild();
  const std::scoped_lock lock(m_Mutex);
  m_Devices = std::move(devices);
}

std::vector<Device>
GPUContextManager::GetDevices()
{
  RefuseForkedChild();
  const std::scoped_lock lock(m_Mutex);
  if (!m_Devices)
  {
    try
    {
      m_Devices = ChooseDevices(ReadVariable("ITKCL_DEVICE"), ListDevices());
    }
    catch (const SettingError & error)
    {
      throw SettingError(std::string("ITKCL_DEVICE: ") + error.what());
    }
  }
  std::vector<Device> devices(m_Devices->size());
  std::transform(m_Devices->begin(), m_Devices->end(), devices.begin(), Masked);
  return devices;
}

Device
GPUContextManager::GetDevice(std::size_t index)
{
  std::vector<Device> devices = this->GetDevices();
  if (devices.empty())
  {
    throw Unsupported(DescribeDevices(devices));
  }
  if (index >= devices.size())
  {
    throw Error("there is no queue " + std::to_string(index) + " among " + std::to_string(devices.size()));
  }
  return std::move(devices[index]);
}

void
GPUContextManager::SetLostQueuesAside()
{
  if (std::exchange(m_SeenFailures, GetFailureCount()) == GetFailureCount())
  {
    return;
  }
  const auto works = [](const std::unique_ptr<Queue> & queue) {
    const cl::CommandQueue handle(queue->GetHandle(), true);
    cl::Event              mark;
    return handle.enqueueMarkerWithWaitList(nullptr, &mark) == CL_SUCCESS && mark.wait() == CL_SUCCESS;
  };
  const auto lost = std::stable_partition(m_Queues.begin(), m_Queues.end(), works);
  std::for_each(lost, m_Queues.end(), std::mem_fn(&Queue::TrimPool));
  std::move(lost, m_Queues.end(), std::back_inserter(m_LostQueues));
  m_Queues.erase(lost, m_Queues.end());
}

Queue &
GPUContextManager::GetQueue(std::size_t index)
{
  const Device           device = this->GetDevice(index);
  const std::scoped_lock lock(m_Mutex);
  this->SetLostQueuesAside();
  for (const auto & queue : m_Queues)
  {
    if (Serves(*queue, device))
    {
      return *queue;
    }
  }
  m_HasOpenedAny = true;
  return *m_Queues.emplace_back(std::make_unique<Queue>(device));
}

bool
GPUContextManager::IsOpen()
{
  if (!m_HasOpenedAny)
  {
    return false;
  }
  RefuseForkedChild();
  const std::scoped_lock lock(m_Mutex);
  const auto isOnFirstDevice = [this](const auto & queue) { return Serves(*queue, Masked(m_Devices->front())); };
  return m_Devices && !m_Devices->empty() && std::any_of(m_Queues.begin(), m_Queues.end(), isOnFirstDevice);
}

unsigned int
GPUContextManager::GetNumberOfCommandQueues()
{
  return static_cast<unsigned int>(this->GetDevices().size());
}

cl_context
GPUContextManager::GetCurrentContext()
{
  return this->GetQueue().GetContext();
}

cl_command_queue
GPUContextManager::GetCommandQueue(std::size_t index)
{
  return this->GetQueue(index).GetHandle();
}

cl_device_id
GPUContextManager::GetDeviceId(std::size_t index)
{
  return this->GetDevice(index).id;
}
} // namespace itkcl
