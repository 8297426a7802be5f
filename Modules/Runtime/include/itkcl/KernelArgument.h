#ifndef itkcl_KernelArgument_h
#define itkcl_KernelArgument_h

#include "itkcl/Image.h"

#include <initializer_list>
#include <vector>

namespace itkcl
{
/** The size of a kernel's `local` pointer argument. */
struct LocalMemory
{
  std::size_t bytes;
};

/** Values laid out as a kernel's struct with members of the same types, in the same order. */
class Parameters
{
public:
  /** OpenCL C has no empty struct, so no values make a struct of one char. */
  Parameters(std::initializer_list<Scalar> values = {});

  /** With the padding that OpenCL C gives the struct. */
  const std::vector<char> &
  GetBytes() const
  {
    return m_Bytes;
  }

private:
  std::vector<char> m_Bytes;
};

/** What Queue::Launch() passes to OpenCL for one argument. It refers to the value that it was made from. */
struct KernelArgument
{
  /** A number, an OpenCL vector or a struct of those. */
  template <typename T, typename = std::enable_if_t<std::is_trivially_copyable_v<T>>>
  explicit KernelArgument(const T & number)
    : size(sizeof(T))
    , value(&number)
  {
    static_assert(!std::is_pointer_v<T> && !std::is_same_v<T, bool>, "A kernel takes no host pointer and no bool.");
  }

  /** A `global` pointer. */
  explicit KernelArgument(const Buffer & buffer)
    : size(sizeof(cl_mem))
    , memory(buffer.GetHandle())
    , isBuffer(true)
  {}

  /** A `global` pointer to the first element. */
  explicit KernelArgument(const DeviceArray & array)
    : KernelArgument(array.buffer)
  {}

  /** A number of the scalar's type. */
  explicit KernelArgument(const Scalar & scalar)
    : size(TraitsOf(scalar.GetType()).bytes)
    , value(scalar.GetBytes())
  {}

  /** A struct, by value. */
  explicit KernelArgument(const Parameters & parameters)
    : size(parameters.GetBytes().size())
    , value(parameters.GetBytes().data())
  {}

  /** A `local` pointer. */
  explicit KernelArgument(const LocalMemory & local)
    : size(local.bytes)
  {}

  std::size_t  size;
  const void * value{};
  cl_mem       memory{};
  bool         isBuffer{};
};
} // namespace itkcl

#endif
