#ifndef itkcl_Heartbeat_h
#define itkcl_Heartbeat_h

#include <chrono>
#include <functional>

namespace itkcl
{
/** Lets an algorithm that loops until the device says "done" be stopped, without its knowing.
 *
 * While it lives, Queue::Read() on this thread calls it back, at most once in each period. The callback may throw.
 */
class Heartbeat
{
public:
  using Clock = std::chrono::steady_clock;

  /** The first call is due one period from now. */
  Heartbeat(Clock::duration period, std::function<void()> callback);
  Heartbeat(const Heartbeat &) = delete;
  Heartbeat &
  operator=(const Heartbeat &) = delete;
  ~Heartbeat();

  /** Calls this thread's innermost back, if that is due. */
  static void
  Beat();

private:
  Clock::duration       m_Period;
  std::function<void()> m_Callback;
  Clock::time_point     m_Due;
  Heartbeat *           m_Outer;
};
} // namespace itkcl

#endif
