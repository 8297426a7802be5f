#ifndef itkcl_test_FaultLayer_h
#define itkcl_test_FaultLayer_h

#include <cstdint>

/** \file
 * Makes OpenCL calls fail. A program that links this library has it loaded as a layer.
 */

namespace itkcl::test
{
enum class Fault : std::uint8_t
{
  None,
  OneCall,     ///< Out of resources.
  OutOfMemory, ///< One call says that a buffer could not be allocated.
  LostDevice,  ///< From that call on, every queue that exists fails for good, and so does waiting for its work.
  NoDevices    ///< The drivers list no device.
};

/** The fault strikes at the call with this number, counting from 0 now, among the calls that can fail. */
void
InjectFault(Fault fault, std::uint64_t call = 0);

/** Since InjectFault(). */
std::uint64_t
GetCallCount();

/** The references to buffers and events that the program holds. */
std::int64_t
GetReferenceCount();
} // namespace itkcl::test

#endif
