#include "CopyThreads.h"

#include "itkcl/Transfer.h"

#include <algorithm>
#include <chrono>
#include <sched.h>
#include <system_error>
#include <thread>

namespace itkcl
{
namespace
{
/** How long an idle thread stays awake. Waking them all takes about as long, and a download often follows an upload
 * sooner. */
constexpr std::chrono::microseconds Lingering{ 300 };
} // namespace

std::size_t
CopyThreadCount()
{
  // Fourteen saturate PCIe 5 in both directions, page faults included. A scheduler may allow fewer cores than exist.
  static const std::size_t count = [] {
    cpu_set_t allowed;
    const int cores = sched_getaffinity(0, sizeof(allowed), &allowed) == 0 ? CPU_COUNT(&allowed) : CPU_SETSIZE;
    return std::clamp(cores, 2, 14);
  }();
  return count;
}

CopyThreads &
CopyThreads::GetInstance()
{
  static auto * const instance = new CopyThreads;
  return *instance;
}

void
CopyThreads::Reserve(std::size_t taskCount)
{
  const std::scoped_lock lock(m_Mutex);
  try
  {
    for (; m_Started < std::min(taskCount, CopyThreadCount()); ++m_Started)
    {
      std::thread([this] { this->Serve(); }).detach();
    }
  }
  catch (const std::system_error & error)
  {
    if (m_Started == 0)
    {
      throw Unsupported(std::string("no thread could be started to copy images: ") + error.what());
    }
  }
}

void
CopyThreads::Submit(std::vector<std::function<void()>> tasks)
{
  std::unique_lock lock(m_Mutex);
  std::move(tasks.begin(), tasks.end(), std::back_inserter(m_Tasks));
  m_HasTasks = !m_Tasks.empty();
  lock.unlock();
  for (std::size_t woken = 0; woken < std::min(tasks.size(), CopyThreadCount()); ++woken)
  {
    m_Submitted.notify_one();
  }
}

void
CopyThreads::Serve()
{
  using Clock = std::chrono::steady_clock;
  for (;;)
  {
    for (const Clock::time_point end = Clock::now() + Lingering; !m_HasTasks && Clock::now() < end;)
    {
      std::this_thread::yield();
    }
    std::unique_lock lock(m_Mutex);
    m_Submitted.wait(lock, [this] { return !m_Tasks.empty(); });
    const std::function<void()> task = std::move(m_Tasks.front());
    m_Tasks.pop_front();
    m_HasTasks = !m_Tasks.empty();
    lock.unlock();
    task();
  }
}
} // namespace itkcl
