#ifndef itkcl_QueueState_h
#define itkcl_QueueState_h

#include "BufferPool.h"
#include "Profiling.h"
#include "ProgramCache.h"
#include "StagingRing.h"
#include "itkcl/Queue.h"

namespace itkcl
{
struct Queue::State
{
  explicit State(const Device & description);

  /** Flushes the kernels' queue and marks its end, for another queue or the host to wait for. */
  cl::Event
  MarkKernels() const;

  /** A table's copy on the host, kept until the device has read it. */
  struct PendingWrite
  {
    std::vector<char> bytes;
    cl::Event         done;
  };

  Device                      device;
  const Device *              timedDevice; ///< For ProfiledCommand: null unless the queue was opened during a profile.
  cl::Context                 context;
  cl::CommandQueue            kernels;
  cl::CommandQueue            uploads;
  cl::CommandQueue            downloads;
  std::shared_ptr<BufferPool> pool;
  ProgramCache                programs;
  StagingRing                 ring;

  std::mutex               pendingWritesMutex;
  std::deque<PendingWrite> pendingWrites;

  std::atomic<std::uint64_t> uploadCount{};
  std::atomic<std::uint64_t> downloadCount{};
  std::atomic<std::uint64_t> launchCount{};
};

inline cl::Buffer
BindingOf(const Buffer & buffer)
{
  return cl::Buffer(buffer.GetHandle(), true);
}
} // namespace itkcl

#endif
