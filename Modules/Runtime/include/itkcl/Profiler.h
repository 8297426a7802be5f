#ifndef itkcl_Profiler_h
#define itkcl_Profiler_h

#include <string>

/** \file
 * The profiler writes every kernel, transfer and compilation to a file in Chrome's trace format. Safe from any thread.
 */

namespace itkcl
{
/** ITKCL_PROFILE: the trace that is being written, or empty. Throws SettingError while that file cannot be written. */
std::string
GetProfile();

/** Ends the running profile, and starts one in `path` unless that is empty. Ending waits for the device, completes the
 * file and prints a summary on stderr. A profile also ends at exit.
 *
 * Only a Queue that was opened during a profile times its work, so GPUContextManager then opens the device again. */
void
SetProfile(const std::string & path);

/** Files the work that this thread queues while the scope lives under `name`. The innermost scope counts. */
class ProfileScope
{
public:
  /** Throws as GetProfile() does. */
  explicit ProfileScope(const char * name);
  ProfileScope(const ProfileScope &) = delete;
  ProfileScope &
  operator=(const ProfileScope &) = delete;
  ~ProfileScope();

  /** The name of this thread's innermost scope. Empty outside any, and when the profiler is off. */
  static std::string
  GetCurrentName();

private:
  std::string          m_Name;
  const ProfileScope * m_Outer{};
  double               m_Start{};
  bool                 m_IsRecorded;
};
} // namespace itkcl

#endif
