#ifndef itkcl_LaunchLog_h
#define itkcl_LaunchLog_h

#include "Bindings.h"
#include "itkcl/Program.h"

namespace itkcl
{
/** The buffer that one launch logs into. It is not the pool's, so the log changes no count and meets no limit. */
class LaunchLog
{
public:
  /** Whether the calling thread's launches log. */
  static bool
  IsOn();

  /** Whether a program's text declares `kernel` with a KernelLog as its last parameter. */
  static bool
  IsTakenBy(const std::string & kernel, const std::string & text);

  LaunchLog(const cl::Context & context, cl::CommandQueue queue);

  const cl::Buffer &
  GetBuffer() const
  {
    return m_Buffer;
  }

  /** Waits for the launch, and prints its records or hands them to the thread's capture. Then throws KernelFailure if a
   * check failed. */
  void
  Deliver(const Program & program, const char * kernel, std::size_t groupSize) const;

private:
  cl::CommandQueue m_Queue;
  cl::Buffer       m_Buffer;
};
} // namespace itkcl

#endif
