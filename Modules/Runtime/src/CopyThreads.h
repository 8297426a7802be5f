#ifndef itkcl_CopyThreads_h
#define itkcl_CopyThreads_h

#include <atomic>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <vector>

namespace itkcl
{
/** The threads that copy images for the whole process. They start tasks in the order of their submission. */
class CopyThreads
{
public:
  /** Never destroyed, so that exit waits for no thread. */
  static CopyThreads &
  GetInstance();

  /** Starts a thread for each of `taskCount` tasks, up to CopyThreadCount() in all, or as many as the system allows.
   * Throws Unsupported if that is none. */
  void
  Reserve(std::size_t taskCount);

  /** The tasks must not throw. */
  void
  Submit(std::vector<std::function<void()>> tasks);

private:
  [[noreturn]] void
  Serve();

  std::mutex                        m_Mutex;
  std::condition_variable           m_Submitted;
  std::deque<std::function<void()>> m_Tasks;
  std::atomic<bool>                 m_HasTasks{}; ///< For threads that do not hold the mutex.
  std::size_t                       m_Started{};
};
} // namespace itkcl

#endif
