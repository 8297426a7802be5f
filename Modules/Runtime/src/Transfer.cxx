#include "itkcl/Transfer.h"

#include "QueueState.h"
#include "TaskGroup.h"

#include <algorithm>
#include <sys/mman.h>

namespace itkcl
{
namespace
{
constexpr std::size_t PageBytes = 4096;
constexpr std::size_t HugePageBytes = 2 << 20;

/** Up to here a copy on the calling thread beats waking others. */
constexpr std::uint64_t LargestDirectCopy = 2 << 20;

/** Up to here setting the pixels aside costs less than waiting for the driver to take them. */
constexpr std::uint64_t LargestQueuedUpload = 64 << 10;

/** Gives every thread a share, but none so small that queueing it costs more than copying it. */
std::uint64_t
ChunkBytesFor(std::uint64_t bytes)
{
  return std::clamp<std::uint64_t>(RoundUp(bytes / CopyThreadCount(), PageBytes), 512 << 10, StagingRing::SlotBytes);
}

/** Copies bytes [offset, offset + bytes) of `part`, as they lie when it is densely packed. */
void
Gather(const HostImage & image, const Region & part, std::uint64_t offset, std::uint64_t bytes, char * destination)
{
  const std::uint64_t pixelBytes = image.PixelBytes();
  const std::uint64_t runBytes = pixelBytes * (image.region.IsContiguous(part) ? part.Count() : part.size[0]);
  for (const std::uint64_t end = offset + bytes; offset < end;)
  {
    const auto row = static_cast<std::int64_t>(offset / runBytes);
    Region     run = part;
    run.index[1] += row % part.size[1];
    run.index[2] += row / part.size[1];
    const std::uint64_t skipped = offset % runBytes;
    const std::uint64_t length = std::min(runBytes - skipped, end - offset);
    const char *        source = static_cast<const char *>(image.pixels) + image.region.BeginOf(run) * pixelBytes;
    destination = std::copy_n(source + skipped, length, destination);
    offset += length;
  }
}

/** Takes the first-touch faults of fresh memory, which cost as much as the copy. */
void
TouchPages(volatile char * memory, std::uint64_t bytes)
{
  for (std::uint64_t offset = 0; offset < bytes; offset += PageBytes)
  {
    memory[offset] = 0;
  }
}

/** Adds `task(offset, length)` for each chunk of `bytes` at `memory`. The first is shortened, so that no two threads
 * fault in the same huge page. */
template <typename TTask>
void
AddChunkTasks(TaskGroup & tasks, const void * memory, std::uint64_t bytes, std::uint64_t chunkBytes, const TTask & task)
{
  const std::uint64_t lead = reinterpret_cast<std::uintptr_t>(memory) % chunkBytes / PageBytes * PageBytes;
  tasks.Add(DivideRoundingUp(lead + bytes, chunkBytes), [=](std::size_t chunk) {
    const std::uint64_t offset = std::max(chunk * chunkBytes, lead) - lead;
    task(offset, std::min((chunk + 1) * chunkBytes - lead, bytes) - offset);
  });
}
} // namespace

struct Upload::State
{
  Queue::State &         queue;
  DeviceImage            image;
  std::uint64_t          chunkBytes{};
  std::vector<cl::Event> chunkCopies{};
  std::size_t            awaitedChunks{};
  TaskGroup              tasks{};
};

Upload::Upload(Queue & queue, const HostImage & source, const Region & part)
  : m_State(new State{ *queue.m_State, AllocateImage(queue, source.type, part, source.components) })
{
  if (!source.region.Contains(part))
  {
    throw Error("cannot upload a region that the image does not hold");
  }
  State &             state = *m_State;
  const cl::Buffer    buffer = BindingOf(state.image.buffer);
  const std::uint64_t bytes = state.image.buffer.GetSize();
  ++state.queue.uploadCount;
  if (bytes == 0)
  {
    return;
  }
  if (bytes <= (source.region.IsContiguous(part) ? LargestQueuedUpload : LargestDirectCopy))
  {
    std::vector<char> packed(bytes);
    Gather(source, part, 0, bytes, packed.data());
    state.queue.Write(state.image.buffer, std::move(packed), "image");
    return;
  }
  if (bytes <= LargestDirectCopy)
  {
    const char * first = static_cast<const char *>(source.pixels) + source.region.BeginOf(part) * source.PixelBytes();
    ProfiledCommand command(state.queue.timedDevice, "upload", "image", bytes);
    Check(state.queue.kernels.enqueueWriteBuffer(buffer, CL_TRUE, 0, bytes, first, nullptr, command.GetEvent()),
          "upload an image");
    return;
  }

  // Kernels may still be reading this buffer for its last owner.
  const std::vector<cl::Event> lastOwner{ state.queue.MarkKernels() };
  Check(state.queue.uploads.enqueueBarrierWithWaitList(&lastOwner), "queue a barrier");

  state.chunkBytes = ChunkBytesFor(bytes);
  state.chunkCopies.resize(DivideRoundingUp(bytes, state.chunkBytes));
  const std::string filter = ProfileScope::GetCurrentName();
  state.tasks.Add(state.chunkCopies.size(), [&state, source, part, buffer, bytes, filter](std::size_t chunk) {
    const std::uint64_t     offset = chunk * state.chunkBytes;
    const std::uint64_t     length = std::min(state.chunkBytes, bytes - offset);
    const StagingRing::Loan slot = state.queue.ring.Borrow();
    Gather(source, part, offset, length, slot->memory);
    ProfiledCommand command(state.queue.timedDevice, "upload", "image", length, &filter);
    Check(
      state.queue.uploads.enqueueWriteBuffer(buffer, CL_FALSE, offset, length, slot->memory, nullptr, &slot->lastCopy),
      "upload an image");
    command.SetEvent(slot->lastCopy);
    state.chunkCopies[chunk] = slot->lastCopy;
    Check(state.queue.uploads.flush(), "flush a queue");
  });
}

Upload::~Upload()
{
  // Copies that no kernel waits for must not outlive our ownership of the buffer.
  m_State->tasks.Cancel();
  if (m_State->awaitedChunks < m_State->chunkCopies.size())
  {
    Succeeded(m_State->queue.uploads.finish()); // If not, the pool will not reuse it.
  }
}

const DeviceImage &
Upload::Await(const Region & needed)
{
  State &      state = *m_State;
  const Region wanted = needed.Cropped(state.image.region);
  if (state.chunkCopies.empty() || wanted.Count() == 0)
  {
    return state.image;
  }
  const std::uint64_t bytes = state.image.region.EndOf(wanted) * state.image.PixelBytes();
  if (const std::size_t chunks = DivideRoundingUp(bytes, state.chunkBytes); chunks > state.awaitedChunks)
  {
    state.tasks.Wait(chunks);
    const std::vector<cl::Event> copies(&state.chunkCopies[state.awaitedChunks], state.chunkCopies.data() + chunks);
    Check(state.queue.kernels.enqueueBarrierWithWaitList(&copies), "queue a barrier");
    state.awaitedChunks = chunks;
  }
  return state.image;
}

struct Download::State
{
  Queue::State & queue;
  DeviceImage    source;
  HostImage      destination;
  TaskGroup      tasks{};
  TaskGroup      touches{};
};

Download::Download(Queue & queue, const DeviceImage & source, const HostImage & destination)
  : m_State(new State{ *queue.m_State, source, destination })
{
  if (source.type != destination.type || source.components != destination.components ||
      source.region != destination.region)
  {
    throw Error("a download needs two images of one type and region");
  }
  ++m_State->queue.downloadCount;
}

Download::~Download() = default;

void
Download::TouchDestination()
{
  auto * const pixels = static_cast<char *>(m_State->destination.pixels);
  if (const std::uint64_t bytes = m_State->destination.Bytes(); bytes > LargestDirectCopy)
  {
    AddChunkTasks(m_State->touches, pixels, bytes, HugePageBytes, [pixels](std::uint64_t offset, std::uint64_t length) {
      TouchPages(pixels + offset, length);
    });
  }
}

void
Download::Start(const Region & slab)
{
  m_State->touches.Wait();

  Queue::State &      queue = m_State->queue;
  const DeviceImage & source = m_State->source;
  if (slab.Count() == 0)
  {
    return;
  }
  if (!source.region.Contains(slab) || !source.region.IsContiguous(slab))
  {
    throw Error("a download needs a slab that is contiguous in its image");
  }
  const cl::Buffer    buffer = BindingOf(source.buffer);
  const std::uint64_t begin = source.region.BeginOf(slab) * source.PixelBytes();
  const std::uint64_t bytes = slab.Count() * source.PixelBytes();
  auto * const        pixels = static_cast<char *>(m_State->destination.pixels);
  if (source.buffer.GetSize() <= LargestDirectCopy)
  {
    queue.Read(source.buffer, begin, bytes, pixels + begin, "image");
    return;
  }

  const std::vector<cl::Event> computed{ queue.MarkKernels() };
  const std::uint64_t          chunkBytes = ChunkBytesFor(source.buffer.GetSize());
  const std::string            filter = ProfileScope::GetCurrentName();
  AddChunkTasks(
    m_State->tasks, pixels + begin, bytes, chunkBytes, [=, &queue](std::uint64_t inSlab, std::uint64_t length) {
      const std::uint64_t     offset = begin + inSlab;
      const StagingRing::Loan slot = queue.ring.Borrow();
      ProfiledCommand         command(queue.timedDevice, "download", "image", length, &filter);
      Check(
        queue.downloads.enqueueReadBuffer(buffer, CL_FALSE, offset, length, slot->memory, &computed, &slot->lastCopy),
        "download an image");
      command.SetEvent(slot->lastCopy);
      queue.downloads.flush(); // Only a head start; the wait below flushes too, and reports any failure.
      TouchPages(pixels + offset, length);
      Check(slot->lastCopy.wait(), "download an image");
      std::copy_n(slot->memory, length, pixels + offset);
    });
}

void
Download::Wait()
{
  m_State->tasks.Wait();
}

DeviceImage
UploadImage(Queue & queue, const HostImage & source)
{
  return Upload(queue, source, source.region).Await(source.region);
}

void
DownloadImage(Queue & queue, const DeviceImage & source, const HostImage & destination)
{
  Download download(queue, source, destination);
  download.Start(source.region);
  download.Wait();
}

void
CopyOnHost(const HostImage & source, const HostImage & destination)
{
  const auto copy = [&](std::uint64_t offset, std::uint64_t length) {
    std::copy_n(
      static_cast<const char *>(source.pixels) + offset, length, static_cast<char *>(destination.pixels) + offset);
  };
  if (source.Bytes() <= LargestDirectCopy)
  {
    copy(0, source.Bytes());
    return;
  }
  TaskGroup tasks;
  AddChunkTasks(tasks, destination.pixels, destination.Bytes(), HugePageBytes, copy);
  tasks.Wait();
}

void
AdviseHugePages(const HostImage & image)
{
  void *      first = image.pixels;
  std::size_t bytes = image.Bytes();
  if (std::align(HugePageBytes, HugePageBytes, first, bytes) != nullptr)
  {
    madvise(first, bytes - bytes % HugePageBytes, MADV_HUGEPAGE);
  }
}
} // namespace itkcl
