#ifndef itkcl_ProcessMutex_h
#define itkcl_ProcessMutex_h

#include <mutex>

namespace itkcl
{
/** Guards the bookkeeping that a forked child goes on using: settings, the report, the cost model and the catalog.
 *
 * fork() takes it, so no child finds it held by a thread that it lacks. It is one mutex because several would need an
 * order. Hold it briefly, and never across a call to a driver or to the dynamic loader.
 */
std::recursive_mutex &
GetProcessMutex();
} // namespace itkcl

#endif
