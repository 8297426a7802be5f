#ifndef itkcl_DownloadTable_h
#define itkcl_DownloadTable_h

#include "itkcl/Transfer.h"

namespace itkcl
{
/** Queue::Read() for a table that may be as large as an image. */
template <typename T>
std::vector<T>
DownloadTable(Queue & queue, const Buffer & buffer, std::size_t count)
{
  const Region   bytes{ {}, { static_cast<std::int64_t>(count * sizeof(T)), 1, 1 } };
  std::vector<T> table;
  table.reserve(count);
  AdviseHugePages({ table.data(), ScalarType::UInt8, bytes });
  table.resize(count);
  DownloadImage(
    queue, { { buffer, ScalarType::UInt8, bytes.Count() }, bytes }, { table.data(), ScalarType::UInt8, bytes });
  return table;
}
} // namespace itkcl

#endif
