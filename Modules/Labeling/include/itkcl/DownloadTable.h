#ifndef itkcl_DownloadTable_h
#define itkcl_DownloadTable_h

#include "itkcl/Transfer.h"

namespace itkcl
{
/** Makes a vector leave new elements uninitialized, so that the threads of a download are the first to touch them. */
template <typename T>
struct UninitializedAllocator : std::allocator<T>
{
  // NOLINTBEGIN(readability-identifier-naming): the standard library looks for these names.
  /** The allocator for another type. */
  template <typename TOther>
  struct rebind
  {
    using other = UninitializedAllocator<TOther>;
  };

  /** Does not write to the element. */
  void
  construct(T * element)
  {
    ::new (element) T;
  }
  // NOLINTEND(readability-identifier-naming)
};

/** Queue::Read() for a table that may be as large as an image. TTable is a std::vector. */
template <typename TTable>
TTable
DownloadTable(Queue & queue, const Buffer & buffer, std::size_t count)
{
  const Region bytes{ {}, { static_cast<std::int64_t>(count * sizeof(typename TTable::value_type)), 1, 1 } };
  TTable       table;
  table.reserve(count);
  AdviseHugePages({ table.data(), ScalarType::UInt8, bytes });
  table.resize(count);
  DownloadImage(
    queue, { { buffer, ScalarType::UInt8, bytes.Count() }, bytes }, { table.data(), ScalarType::UInt8, bytes });
  return table;
}
} // namespace itkcl

#endif
