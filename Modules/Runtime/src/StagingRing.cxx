#include "StagingRing.h"

#include <utility>

namespace itkcl
{
StagingRing::StagingRing(cl::Context context, cl::CommandQueue queue, std::size_t mostSlots)
  : m_Context(std::move(context))
  , m_Queue(std::move(queue))
  , m_MostSlots(mostSlots)
{}

StagingRing::~StagingRing()
{
  for (const Slot & slot : m_Slots)
  {
    if (slot.memory != nullptr)
    {
      m_Queue.enqueueUnmapMemObject(slot.buffer, slot.memory);
    }
  }
  m_Queue.finish();
}

void
StagingRing::SlotReturner::operator()(Slot * slot) const
{
  const std::scoped_lock lock(ring->m_Mutex);
  ring->m_Free.push_back(slot);
  ring->m_Returned.notify_one();
}

StagingRing::Loan
StagingRing::Borrow()
{
  const auto isIdle = [](const Slot * slot) { return slot->lastCopy() == nullptr || HasEnded(slot->lastCopy); };

  std::unique_lock lock(m_Mutex);
  if (m_Slots.size() < m_MostSlots && (m_Free.empty() || !isIdle(m_Free.front())))
  {
    m_Free.push_front(&m_Slots.emplace_back());
  }
  m_Returned.wait(lock, [this] { return !m_Free.empty(); });
  Loan slot(m_Free.front(), SlotReturner{ this });
  m_Free.pop_front();
  lock.unlock();

  // A copy that failed is for its own transfer to report. But while one may be running, the slot is not to be had.
  if (const cl_int status = isIdle(slot.get()) ? CL_SUCCESS : slot->lastCopy.wait(); !isIdle(slot.get()))
  {
    Check(status, "finish a copy");
  }
  slot->lastCopy = cl::Event();
  if (slot->memory == nullptr)
  {
    // Mapping a buffer that was allocated on the host is how OpenCL drivers hand out pinned memory.
    slot->buffer = Create<cl::Buffer>("pin memory", m_Context, CL_MEM_ALLOC_HOST_PTR, SlotBytes, nullptr);
    cl_int status = CL_SUCCESS;
    slot->memory = static_cast<char *>(m_Queue.enqueueMapBuffer(
      slot->buffer, CL_TRUE, CL_MAP_READ | CL_MAP_WRITE, 0, SlotBytes, nullptr, nullptr, &status));
    Check(status, "map pinned memory");
  }
  return slot;
}
} // namespace itkcl
