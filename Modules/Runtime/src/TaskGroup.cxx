#include "TaskGroup.h"

#include "itkcl/Transfer.h"

#include <algorithm>
#include <sched.h>
#include <thread>
#include <vector>

namespace itkcl
{
namespace
{
class CopyThreads
{
public:
  /** Never destroyed, so that exit waits for no thread. */
  static CopyThreads &
  GetInstance()
  {
    static auto * const instance = new CopyThreads;
    return *instance;
  }

  void
  Submit(std::vector<std::function<void()>> tasks)
  {
    std::unique_lock lock(m_Mutex);
    std::move(tasks.begin(), tasks.end(), std::back_inserter(m_Tasks));
    lock.unlock();
    for (std::size_t woken = 0; woken < std::min(tasks.size(), CopyThreadCount()); ++woken)
    {
      m_Submitted.notify_one();
    }
  }

  /** Makes sure that there is a thread for each of `taskCount` tasks, up to their limit. */
  void
  Reserve(std::size_t taskCount)
  {
    const std::scoped_lock lock(m_Mutex);
    for (; m_Started < std::min(taskCount, CopyThreadCount()); ++m_Started)
    {
      std::thread([this] { this->Serve(); }).detach();
    }
  }

private:
  [[noreturn]] void
  Serve()
  {
    for (;;)
    {
      std::unique_lock lock(m_Mutex);
      m_Submitted.wait(lock, [this] { return !m_Tasks.empty(); });
      const std::function<void()> task = std::move(m_Tasks.front());
      m_Tasks.pop_front();
      lock.unlock();
      task();
    }
  }

  std::mutex                        m_Mutex;
  std::condition_variable           m_Submitted;
  std::deque<std::function<void()>> m_Tasks;
  std::size_t                       m_Started{};
};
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

void
TaskGroup::Add(std::size_t count, const std::function<void(std::size_t)> & task)
{
  CopyThreads & threads = CopyThreads::GetInstance();
  threads.Reserve(count);

  const auto                         shared = std::make_shared<std::function<void(std::size_t)>>(task);
  std::vector<std::function<void()>> tasks;
  tasks.reserve(count);
  std::unique_lock lock(m_Mutex);
  for (std::size_t number = 0; number < count; ++number)
  {
    tasks.emplace_back(
      [this, shared, number, place = m_Done.size() + number] { this->Run(place, [&] { (*shared)(number); }); });
  }
  m_Done.resize(m_Done.size() + count);
  lock.unlock();
  threads.Submit(std::move(tasks));
}

void
TaskGroup::Run(std::size_t place, const std::function<void()> & task)
{
  std::unique_lock lock(m_Mutex);
  if (!m_Stopped)
  {
    lock.unlock();
    try
    {
      task();
      lock.lock();
    }
    catch (...)
    {
      lock.lock();
      m_Failure = std::current_exception();
      m_Stopped = true;
    }
  }
  m_Done[place] = true;
  if (place == m_FirstNotDone)
  {
    while (m_FirstNotDone < m_Done.size() && m_Done[m_FirstNotDone])
    {
      ++m_FirstNotDone;
    }
    m_Advanced.notify_all(); // Under the lock, since the waiter may destroy the group next.
  }
}

void
TaskGroup::Wait(std::size_t count)
{
  std::unique_lock lock(m_Mutex);
  m_Advanced.wait(lock, [&] { return m_FirstNotDone >= std::min(count, m_Done.size()); });
  if (m_Failure)
  {
    std::rethrow_exception(m_Failure);
  }
}

void
TaskGroup::Cancel()
{
  std::unique_lock lock(m_Mutex);
  m_Stopped = true;
  m_Advanced.wait(lock, [this] { return m_FirstNotDone == m_Done.size(); });
}
} // namespace itkcl
