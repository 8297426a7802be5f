#ifndef itkcl_Queue_h
#define itkcl_Queue_h

#include "itkcl/Device.h"
#include "itkcl/KernelArgument.h"
#include "itkcl/Program.h"

namespace itkcl
{
/** A one-dimensional launch. Kernels derive coordinates from the group's number, so no axis meets a driver's limit. */
struct Grid
{
  std::uint64_t groups;
  std::size_t   groupSize;
};

/** What a queue has done since it was opened, and the memory that it holds now. */
struct Counters
{
  std::uint64_t uploads;   ///< Of images; tables of parameters do not count.
  std::uint64_t downloads; ///< Of images; results of reductions do not count.
  std::uint64_t launches;
  std::uint64_t compilations; ///< From source.
  std::uint64_t cacheLoads;   ///< Programs taken from the disk cache.
  std::uint64_t liveBytes;
  std::uint64_t pooledBytes;
  std::uint64_t guardViolations; ///< See Queue::SetGuardZones().
};

/** A point in a queue's work. */
class Fence
{
public:
  /** Blocks until the work before that point is done. A default Fence has nothing to wait for. */
  void
  Wait() const;

private:
  friend class Queue;
  std::shared_ptr<_cl_event> m_Event;
};

/** An open device: an in-order queue of work, with its memory pool and compiled programs.
 *
 * Safe from any thread. Calls return before their work is done, unless they say otherwise, and throw DeviceError.
 */
class Queue
{
public:
  /** Opens the device, in a context of its own. Filters get their queues from GPUContextManager. */
  explicit Queue(const Device & device);
  Queue(const Queue &) = delete;
  Queue &
  operator=(const Queue &) = delete;
  ~Queue();

  /** As it was described when it was opened. */
  const Device &
  GetDevice() const;

  /** Uninitialized memory from the pool. Throws OutOfMemory past the device's or the user's limit. */
  Buffer
  Allocate(std::uint64_t bytes);

  /** What those limits leave, in bytes. Other programs may hold some of it. */
  std::uint64_t
  GetRoom() const;

  /** A buffer with a copy of `values`, which may be freed at once. For small tables; see Transfer.h for images. */
  template <typename T>
  Buffer
  Write(const std::vector<T> & values)
  {
    return this->Write(values.data(), values.size() * sizeof(T));
  }

  /** The same for raw bytes. */
  Buffer
  Write(const void * data, std::uint64_t bytes);

  /** Waits for all earlier work, and returns the first `count` values of `buffer`. For small results. */
  template <typename T>
  std::vector<T>
  Read(const Buffer & buffer, std::size_t count)
  {
    std::vector<T> values(count);
    this->Read(buffer, values.data(), count * sizeof(T));
    return values;
  }

  /** The same for raw bytes. Throws Error if the buffer has fewer. */
  void
  Read(const Buffer & buffer, void * data, std::uint64_t bytes);

  /** Sets every byte to zero. */
  void
  Zero(const Buffer & buffer);

  /** Copies `part` between two images of one type. */
  void
  Copy(const DeviceImage & source, const DeviceImage & destination, const Region & part);

  /** Launches a kernel, compiling its program on first use. An argument is anything that makes a KernelArgument. */
  template <typename... TArguments>
  void
  Launch(const Program & program, const char * kernel, const Grid & grid, const TArguments &... arguments)
  {
    this->LaunchWith(program, kernel, grid, { KernelArgument(arguments)... });
  }

  /** For a kernel whose number of arguments is known only at run time. */
  void
  LaunchWith(const Program &                     program,
             const char *                        kernel,
             const Grid &                        grid,
             const std::vector<KernelArgument> & arguments);

  /** Sends the work so far to the device, and marks its end. */
  Fence
  Mark();

  /** Waits for all earlier work. */
  void
  Finish();

  /** Gives the pool's idle memory back to the driver. */
  void
  TrimPool();

  /** For tests. New buffers are filled with a pattern and get a zone of it at either end; a zone that has changed when
   * its buffer is released counts in Counters::guardViolations. */
  void
  SetGuardZones(bool enabled);

  /** As they are now, without waiting for the device. */
  Counters
  GetCounters() const;

  /** For a program's own calls to OpenCL. */
  cl_context
  GetContext() const;

  /** The in-order queue that the kernels run on. */
  cl_command_queue
  GetHandle() const;

private:
  friend class Upload;
  friend class Download;
  struct State;

  std::unique_ptr<State> m_State;
};
} // namespace itkcl

#endif
