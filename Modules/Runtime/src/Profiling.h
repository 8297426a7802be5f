#ifndef itkcl_Profiling_h
#define itkcl_Profiling_h

#include "Bindings.h"
#include "Trace.h"
#include "itkcl/Device.h"
#include "itkcl/Profiler.h"

#include <optional>

/** \file
 * How the runtime tells the profiler of its work.
 */

namespace itkcl
{
/** Throws as GetProfile() does. */
bool
IsProfiling();

/** Records the host's time from construction to destruction. */
class ProfiledCall
{
public:
  ProfiledCall(const char * category, std::string name);
  ProfiledCall(const ProfiledCall &) = delete;
  ProfiledCall &
  operator=(const ProfiledCall &) = delete;
  ~ProfiledCall();

private:
  std::optional<Span> m_Span;
};

/** Records the device's time for one command, which is queued while this lives. */
class ProfiledCommand
{
public:
  /** `timedDevice` is null for a queue that keeps no time. Another thread than the filter's must name the filter. */
  ProfiledCommand(const Device *      timedDevice,
                  const char *        category,
                  const char *        name,
                  std::uint64_t       bytes = 0,
                  const std::string * filter = nullptr);
  ProfiledCommand(const ProfiledCommand &) = delete;
  ProfiledCommand &
  operator=(const ProfiledCommand &) = delete;
  ~ProfiledCommand();

  /** For the command's last parameter. Null when nothing is recorded, so that the driver makes no event. */
  cl::Event *
  GetEvent()
  {
    return m_Span ? &m_Event : nullptr;
  }

  /** For a command that has an event anyway. */
  void
  SetEvent(const cl::Event & event)
  {
    if (m_Span)
    {
      m_Event = event;
    }
  }

private:
  const Device *      m_Device;
  std::optional<Span> m_Span;
  cl::Event           m_Event;
};
} // namespace itkcl

#endif
