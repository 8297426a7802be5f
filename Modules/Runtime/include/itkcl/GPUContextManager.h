#ifndef itkcl_GPUContextManager_h
#define itkcl_GPUContextManager_h

#include "itkcl/DeviceSelector.h"
#include "itkcl/Queue.h"

#include <atomic>
#include <mutex>
#include <optional>

namespace itkcl
{
/** Holds the selected devices and a Queue for each. Safe from any thread.
 *
 * Until Select() is called, ITKCL_DEVICE decides. Drivers are loaded when the selection is first needed, and a device
 * is opened when its queue is. Queues are never closed, so references to them stay valid, even during exit. One that
 * has stopped working is set aside, and its device is opened again.
 */
class GPUContextManager
{
public:
  /** The process's one manager. Asking loads no driver. */
  static GPUContextManager *
  GetInstance();

  /** Selects every device that passes, best first. Throws SettingError, and changes nothing, if none does. */
  void
  Select(const DeviceSelector & selector);

  /** Selects as ITKCL_DEVICE does. */
  void
  Select(const std::string & text);

  /** Selects exactly these, which may be none, or have capabilities masked. */
  void
  SetDevices(std::vector<Device> devices);

  /** The selection, which is made now if there is none yet. Throws SettingError if ITKCL_DEVICE matches nothing. */
  std::vector<Device>
  GetDevices();

  /** Filters run on queue 0, and share large images with the others. Throws Unsupported if there is no device, or in a
   * child forked after OpenCL was used. */
  Queue &
  GetQueue(std::size_t index = 0);

  /** Whether queue 0 is open. Asking loads no driver. Throws Unsupported as GetQueue() does in a forked child. */
  bool
  IsOpen();

  /** One for each selected device. Opens none. */
  unsigned int
  GetNumberOfCommandQueues();

  /** The context of queue 0. */
  cl_context
  GetCurrentContext();

  /** The handle of GetQueue(), for a program's own calls to OpenCL. */
  cl_command_queue
  GetCommandQueue(std::size_t index);

  /** Of the selected device with this number, which it does not open. */
  cl_device_id
  GetDeviceId(std::size_t index);

private:
  GPUContextManager() = default;

  Device
  GetDevice(std::size_t index);

  /** Tries each queue if any call has failed since the last time. The caller holds the mutex. */
  void
  SetLostQueuesAside();

  std::atomic<bool>                   m_HasOpenedAny{};
  std::mutex                          m_Mutex;
  std::optional<std::vector<Device>>  m_Devices;
  std::vector<std::unique_ptr<Queue>> m_Queues;
  std::vector<std::unique_ptr<Queue>> m_LostQueues;
  std::uint64_t                       m_SeenFailures{};
};
} // namespace itkcl

#endif
