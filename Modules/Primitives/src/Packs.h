#ifndef itkcl_Packs_h
#define itkcl_Packs_h

#include "itkcl/Elements.h"

#include <algorithm>

namespace itkcl
{
/** The PACK_SIZE of Elements.cl: as many elements as make 16 bytes of the widest type. */
inline std::size_t
PackSizeOf(const Elements & elements, ScalarType output)
{
  return 16 / std::max(
                { TraitsOf(elements.values.type).bytes, TraitsOf(elements.second.type).bytes, TraitsOf(output).bytes });
}
} // namespace itkcl

#endif
