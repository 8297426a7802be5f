#ifndef itkcl_TaskGroup_h
#define itkcl_TaskGroup_h

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>

namespace itkcl
{
/** Tasks for the copy threads, which start them in order. After one fails, those not yet started are skipped. */
class TaskGroup
{
public:
  TaskGroup() = default;
  TaskGroup(const TaskGroup &) = delete;
  TaskGroup &
  operator=(const TaskGroup &) = delete;

  ~TaskGroup() { this->Cancel(); }

  /** Adds `count` tasks: task(0), task(1) and so on. */
  void
  Add(std::size_t count, const std::function<void(std::size_t)> & task);

  /** Blocks until the first `count` tasks of the group are done, or all if there are fewer. Rethrows a failure. */
  void
  Wait(std::size_t count = static_cast<std::size_t>(-1));

  /** Skips the tasks that have not started, and waits for the rest. */
  void
  Cancel();

private:
  void
  Run(std::size_t place, const std::function<void()> & task);

  std::mutex              m_Mutex;
  std::condition_variable m_Advanced;
  std::deque<bool>        m_Done;
  std::size_t             m_FirstNotDone{};
  bool                    m_Stopped{};
  std::exception_ptr      m_Failure;
};
} // namespace itkcl

#endif
