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

  /** Queues a copy of `bytes` to the start of `buffer`, and does not wait. `name` is for the profiler. */
  void
  Write(const Buffer & buffer, std::vector<char> bytes, const char * name);

  /** Waits for all earlier kernels, and copies on the calling thread. */
  void
  Read(const Buffer & buffer, std::uint64_t offset, std::uint64_t bytes, void * data, const char * name);

  /** The bytes of a Write(), kept until the device has read them. */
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
