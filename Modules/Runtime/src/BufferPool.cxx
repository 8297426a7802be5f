#include "BufferPool.h"

#include "itkcl/Error.h"
#include "itkcl/Region.h"
#include "itkcl/Settings.h"

#include <algorithm>
#include <array>

namespace itkcl
{
namespace
{
/** A multiple of every device's alignment for sub-buffers. */
constexpr std::size_t GuardBytes = 4096;
constexpr cl_uchar    GuardPattern = 0xA5;

/** Eight sizes to each doubling, so that similar images share blocks and at most an eighth is wasted. */
std::uint64_t
SizeClassOf(std::uint64_t bytes)
{
  std::uint64_t step = 4096;
  while (step * 16 < bytes)
  {
    step *= 2;
  }
  return RoundUp(bytes, step);
}
} // namespace

BufferPool::BufferPool(Device device, cl::Context context, cl::CommandQueue queue)
  : m_Device(std::move(device))
  , m_Context(std::move(context))
  , m_Queue(std::move(queue))
{}

Buffer
BufferPool::Allocate(std::uint64_t bytes)
{
  if (guardZones)
  {
    return this->AllocateGuarded(bytes);
  }
  const Block block = this->Take(bytes);
  return { { block.memory(), [pool = shared_from_this(), block](cl_mem) { pool->Return(block); } }, bytes };
}

std::uint64_t
BufferPool::GetLimit() const
{
  const std::uint64_t userLimit = GetMemoryLimit();
  return userLimit == 0 ? m_Device.globalMemory : std::min(userLimit, m_Device.globalMemory);
}

std::uint64_t
BufferPool::GetRoom() const
{
  const std::uint64_t limit = this->GetLimit();
  return limit - std::min<std::uint64_t>(liveBytes, limit);
}

BufferPool::Block
BufferPool::Take(std::uint64_t bytes)
{
  if (bytes > m_Device.largestBuffer)
  {
    throw OutOfMemory(std::to_string(bytes) + " bytes exceed the device's largest buffer");
  }

  const std::scoped_lock lock(m_Mutex);
  const std::uint64_t    room = this->GetRoom();
  bytes = std::max<std::uint64_t>(bytes, 1); // OpenCL has no empty buffer.
  if (bytes > room)
  {
    throw OutOfMemory(std::to_string(liveBytes + bytes) + " bytes exceed " +
                      (this->GetLimit() < m_Device.globalMemory ? "ITKCL_MEMORY_LIMIT" : "the device's memory"));
  }

  this->FreeIdleFromBeforeAFailure();
  Block      block{ {}, std::min({ SizeClassOf(bytes), m_Device.largestBuffer, room }), GetFailureCount() };
  const auto findIdleUpTo = [&](std::uint64_t most) {
    return std::find_if(m_Idle.begin(), m_Idle.end(), [&](const Block & b) {
      return b.capacity >= block.capacity && b.capacity <= most;
    });
  };
  auto idle = findIdleUpTo(block.capacity);
  if (idle == m_Idle.end() && idleBytes + block.capacity > room)
  {
    // At the limit, a block that is a little too large beats freeing it to make another.
    idle = findIdleUpTo(std::min(room, block.capacity + block.capacity / 3));
  }
  if (idle != m_Idle.end())
  {
    block = *idle;
    m_Idle.erase(idle);
    idleBytes -= block.capacity;
  }
  this->ShrinkIdleTo(room - block.capacity);
  if (block.memory() == nullptr)
  {
    cl_int status = CL_SUCCESS;
    block.memory = cl::Buffer(m_Context, CL_MEM_READ_WRITE, block.capacity, nullptr, &status);
    if (status != CL_SUCCESS)
    {
      this->ShrinkIdleTo(0);
      block.memory = Create<cl::Buffer>("allocate a buffer", m_Context, CL_MEM_READ_WRITE, block.capacity, nullptr);
    }
  }
  liveBytes += block.capacity;
  return block;
}

void
BufferPool::Return(Block block)
{
  const std::scoped_lock lock(m_Mutex);
  liveBytes -= block.capacity;
  idleBytes += block.capacity;
  m_Idle.push_front(std::move(block));
  this->FreeIdleFromBeforeAFailure();

  // Other programs need memory too, and more so where it is the host's.
  this->ShrinkIdleTo(m_Device.globalMemory / (m_Device.sharesHostMemory ? 16 : 4));
}

void
BufferPool::Trim()
{
  const std::scoped_lock lock(m_Mutex);
  this->ShrinkIdleTo(0);
}

void
BufferPool::ShrinkIdleTo(std::uint64_t bytes)
{
  for (; idleBytes > bytes; m_Idle.pop_back())
  {
    idleBytes -= m_Idle.back().capacity;
  }
}

void
BufferPool::FreeIdleFromBeforeAFailure()
{
  const std::uint64_t failureCount = GetFailureCount();
  if (failureCount == 0)
  {
    return;
  }
  m_Idle.remove_if([&](const Block & block) {
    idleBytes -= block.failureCount == failureCount ? 0 : block.capacity;
    return block.failureCount != failureCount;
  });
}

Buffer
BufferPool::AllocateGuarded(std::uint64_t bytes)
{
  const cl_buffer_region inside{ GuardBytes, std::max<std::uint64_t>(bytes, 1) };
  Block                  block = this->Take(inside.size + 2 * GuardBytes);
  cl_int                 status = CL_SUCCESS;
  const cl::Buffer       view =
    block.memory.createSubBuffer(CL_MEM_READ_WRITE, CL_BUFFER_CREATE_TYPE_REGION, &inside, &status);

  const auto checkAndReturn = [pool = shared_from_this(), block, view, inside](cl_mem) {
    for (const std::size_t offset : { std::size_t{ 0 }, inside.origin + inside.size })
    {
      std::array<cl_uchar, GuardBytes> zone{};
      pool->m_Queue.enqueueReadBuffer(block.memory, CL_TRUE, offset, zone.size(), zone.data());
      pool->guardViolations += std::count(zone.begin(), zone.end(), GuardPattern) != GuardBytes ? 1 : 0;
    }
    pool->Return(block);
  };
  Buffer buffer({ view(), checkAndReturn }, bytes);
  Check(status, "create a sub-buffer");
  Check(m_Queue.enqueueFillBuffer(block.memory, GuardPattern, 0, inside.size + 2 * GuardBytes), "fill a buffer");
  return buffer;
}
} // namespace itkcl
