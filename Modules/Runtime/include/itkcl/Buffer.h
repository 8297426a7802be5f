#ifndef itkcl_Buffer_h
#define itkcl_Buffer_h

#include "itkcl/OpenCL.h"

#include <cstdint>
#include <memory>

namespace itkcl
{
/** Shared ownership of device memory from Queue::Allocate(). The last copy returns it to the pool, and may do so while
 * launches that use it are still queued. A default Buffer is a null pointer to a kernel. */
class Buffer
{
public:
  Buffer() = default;

  /** For the pool: the deleter of `memory` gives it back. */
  Buffer(std::shared_ptr<_cl_mem> memory, std::uint64_t size)
    : m_Memory(std::move(memory))
    , m_Size(size)
  {}

  /** For a program's own calls to OpenCL. Valid while a copy of the buffer lives. */
  cl_mem
  GetHandle() const
  {
    return m_Memory.get();
  }

  /** In bytes. */
  std::uint64_t
  GetSize() const
  {
    return m_Size;
  }

  /** False for a default Buffer. */
  explicit
  operator bool() const
  {
    return m_Memory != nullptr;
  }

private:
  std::shared_ptr<_cl_mem> m_Memory;
  std::uint64_t            m_Size{};
};
} // namespace itkcl

#endif
