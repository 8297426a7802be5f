#ifndef itkcl_StagingRing_h
#define itkcl_StagingRing_h

#include "Bindings.h"

#include <condition_variable>
#include <deque>
#include <mutex>

namespace itkcl
{
/** A bounded ring of pinned host memory, which a device reads and writes at the full speed of its bus.
 * Pinning takes a millisecond a slot, so the ring grows only while every slot is busy. */
class StagingRing
{
public:
  static constexpr std::size_t SlotBytes = std::size_t{ 2 } << 20;

  struct Slot
  {
    cl::Buffer buffer;
    char *     memory{};
    cl::Event  lastCopy; ///< The device's last use of the memory. The next borrower waits for it.
  };

  struct SlotReturner
  {
    StagingRing * ring;
    void
    operator()(Slot * slot) const;
  };
  using Loan = std::unique_ptr<Slot, SlotReturner>;

  StagingRing(cl::Context context, cl::CommandQueue queue, std::size_t mostSlots);
  StagingRing(const StagingRing &) = delete;
  StagingRing &
  operator=(const StagingRing &) = delete;
  ~StagingRing();

  /** Blocks until there is a slot that neither a thread nor the device is using. */
  Loan
  Borrow();

private:
  cl::Context             m_Context;
  cl::CommandQueue        m_Queue;
  std::size_t             m_MostSlots;
  std::mutex              m_Mutex;
  std::condition_variable m_Returned;
  std::deque<Slot>        m_Slots;
  std::deque<Slot *>      m_Free; ///< In the order of their return.
};
} // namespace itkcl

#endif
