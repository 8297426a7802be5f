#include "TaskGroup.h"

#include "CopyThreads.h"

#include <algorithm>
#include <memory>

namespace itkcl
{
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
