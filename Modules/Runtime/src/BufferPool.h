#ifndef itkcl_BufferPool_h
#define itkcl_BufferPool_h

#include "Bindings.h"
#include "itkcl/Buffer.h"
#include "itkcl/Device.h"

#include <atomic>
#include <list>
#include <mutex>

namespace itkcl
{
/** Recycles the buffers of one in-order queue, whose order keeps a new owner's work behind the last one's.
 *
 * A driver may back a buffer only at its first use, so any call can fail for lack of memory, and with any code. After a
 * failure the pool therefore keeps no buffer from before it. */
class BufferPool : public std::enable_shared_from_this<BufferPool>
{
public:
  BufferPool(Device device, cl::Context context, cl::CommandQueue queue);

  Buffer
  Allocate(std::uint64_t bytes);

  void
  Trim();

  /** The bytes that may still be allocated. */
  std::uint64_t
  GetRoom() const;

  std::atomic<bool>          guardZones{};
  std::atomic<std::uint64_t> guardViolations{};
  std::atomic<std::uint64_t> liveBytes{};
  std::atomic<std::uint64_t> idleBytes{};

private:
  struct Block
  {
    cl::Buffer    memory;
    std::uint64_t capacity{};
    std::uint64_t failureCount{}; ///< As GetFailureCount() was when the block was made.
  };

  std::uint64_t
  GetLimit() const;

  Block
  Take(std::uint64_t bytes);

  void
  Return(Block block);

  /** Frees the blocks that have been idle longest. The caller holds the mutex. */
  void
  ShrinkIdleTo(std::uint64_t bytes);

  /** The caller holds the mutex. */
  void
  FreeIdleFromBeforeAFailure();

  Buffer
  AllocateGuarded(std::uint64_t bytes);

  Device           m_Device;
  cl::Context      m_Context;
  cl::CommandQueue m_Queue;
  std::mutex       m_Mutex;
  std::list<Block> m_Idle; ///< Most recently used first.
};
} // namespace itkcl

#endif
