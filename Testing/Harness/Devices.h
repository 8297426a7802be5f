#ifndef itkcl_test_Devices_h
#define itkcl_test_Devices_h

#include "itkcl/GPUContextManager.h"

#include <gtest/gtest.h>

namespace itkcl::test
{
inline Queue &
TheQueue()
{
  return GPUContextManager::GetInstance()->GetQueue();
}

/** How many programs the selected device has compiled or loaded. */
inline std::uint64_t
CountPrograms()
{
  const Counters counters = TheQueue().GetCounters();
  return counters.compilations + counters.cacheLoads;
}

/** Puts guard zones around the buffers of its scope, and fails the test if one is overwritten or a buffer leaks. */
class GuardedScope
{
public:
  GuardedScope() { m_Queue.SetGuardZones(true); }
  GuardedScope(const GuardedScope &) = delete;
  GuardedScope &
  operator=(const GuardedScope &) = delete;

  ~GuardedScope()
  {
    m_Queue.SetGuardZones(false);
    EXPECT_EQ(m_Queue.GetCounters().guardViolations, m_Before.guardViolations);
    EXPECT_EQ(m_Queue.GetCounters().liveBytes, m_Before.liveBytes);
  }

private:
  Queue &  m_Queue{ TheQueue() };
  Counters m_Before{ m_Queue.GetCounters() };
};

/** Selects other devices for its scope. */
class ScopedDevices
{
public:
  explicit ScopedDevices(const std::vector<Device> & devices) { GPUContextManager::GetInstance()->SetDevices(devices); }
  ScopedDevices(const ScopedDevices &) = delete;
  ScopedDevices &
  operator=(const ScopedDevices &) = delete;
  ~ScopedDevices() { GPUContextManager::GetInstance()->SetDevices(m_Previous); }

private:
  std::vector<Device> m_Previous{ GPUContextManager::GetInstance()->GetDevices() };
};

/** The selected device, as `change` leaves its description. */
template <typename TChange>
std::vector<Device>
Masked(const TChange & change)
{
  Device device = TheQueue().GetDevice();
  change(device);
  return { device };
}

/** Runs `test` on the device as it is; as a GPU without vendor fast paths; and with small groups and little local
 * memory. So a CPU device also runs the plans that are made for others, and a GPU the portable ones. */
template <typename TTest>
void
ForEachKindOfDevice(const TTest & test)
{
  const auto portableGpu = Masked([](Device & device) {
    device.type = DeviceType::GPU;
    device.nvidiaGeneration = 0;
    device.localMemory = 48 << 10;
  });
  const auto small = Masked([](Device & device) {
    device.largestGroup = 16;
    device.localMemory = 4 << 10;
  });
  for (const std::vector<Device> & devices : { Masked([](Device &) {}), portableGpu, small })
  {
    SCOPED_TRACE("groups of " + std::to_string(devices[0].GroupSize()) + ", " + std::to_string(devices[0].localMemory) +
                 " bytes of local memory");
    const ScopedDevices scope(devices);
    test();
  }
}
} // namespace itkcl::test

#endif
