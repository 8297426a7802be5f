#ifndef itkcl_Scan_h
#define itkcl_Scan_h

#include "itkcl/Queue.h"

namespace itkcl
{
enum class ScanKind : std::uint8_t
{
  Exclusive,
  Inclusive
};

/** The running sums of `input`, added in `outputType`. On one device, the same input gives the same bits in every run.
 */
DeviceArray
Scan(Queue & queue, const DeviceArray & input, ScalarType outputType, ScanKind kind);
} // namespace itkcl

#endif
