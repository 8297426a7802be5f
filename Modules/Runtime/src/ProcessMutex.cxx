#include "itkcl/ProcessMutex.h"

#include <new>
#include <pthread.h>

namespace itkcl
{
namespace
{
std::recursive_mutex mutex;

// The child's thread is not the owner, and so cannot unlock it.
[[maybe_unused]] const int registered =
  pthread_atfork([] { mutex.lock(); }, [] { mutex.unlock(); }, [] { new (&mutex) std::recursive_mutex; });
} // namespace

std::recursive_mutex &
GetProcessMutex()
{
  return mutex;
}
} // namespace itkcl
