#ifndef itkcl_Offset_h
#define itkcl_Offset_h

#include "itkcl/Queue.h"

namespace itkcl
{
/** Stencil.cl and Offset.cl, for a kernel whose arrays have at most `mostElements` each. */
Program
StartProgramWithOffsets(const Device & device, std::uint64_t mostElements);
} // namespace itkcl

#endif
