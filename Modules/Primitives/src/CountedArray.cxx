#include "itkcl/CountedArray.h"

namespace itkcl
{
DeviceArray
CountedArray::Resolve(Queue & queue) const
{
  const std::uint64_t length = queue.Read<std::uint64_t>(count, 1).front();
  if (length > room.count)
  {
    throw Error("there are " + std::to_string(length) + " results, but room for at most " + std::to_string(room.count));
  }
  return { room.buffer, room.type, length };
}
} // namespace itkcl
