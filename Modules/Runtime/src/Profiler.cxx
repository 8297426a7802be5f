#include "Profiling.h"

#include "Text.h"
#include "itkcl/Error.h"

#include <atomic>
#include <chrono>
#include <cstdio>
#include <deque>
#include <memory>
#include <mutex>
#include <pthread.h>
#include <utility>

namespace itkcl
{
namespace
{
/** In microseconds. */
double
Now()
{
  static const auto origin = std::chrono::steady_clock::now();
  return std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - origin).count();
}

/** Relates a device's clock to the host's. A driver stamps a command as queued just after the host has read its own
 * clock, so the latest time that any command so far implies is the best. */
struct DeviceClock
{
  cl_ulong origin;
  double   hostTimeOfOrigin;

  double
  ToHost(cl_ulong nanoseconds) const
  {
    return hostTimeOfOrigin + static_cast<double>(static_cast<cl_long>(nanoseconds - origin)) / 1e3;
  }
};

/** One run of the profiler. */
struct Profile
{
  struct Command
  {
    std::string device;
    Span        span; ///< Its start is when the host queued it.
    cl::Event   event;
  };

  Trace                              trace;
  std::deque<Command>                pending{};
  std::map<std::string, DeviceClock> clocks{};
  std::size_t                        untimedCount{};

  void
  Record(Command & command)
  {
    cl_ulong queued = 0;
    cl_ulong start = 0;
    cl_ulong end = 0;
    if (command.event.getProfilingInfo(CL_PROFILING_COMMAND_QUEUED, &queued) != CL_SUCCESS ||
        command.event.getProfilingInfo(CL_PROFILING_COMMAND_START, &start) != CL_SUCCESS ||
        command.event.getProfilingInfo(CL_PROFILING_COMMAND_END, &end) != CL_SUCCESS)
    {
      ++untimedCount;
      return;
    }
    Span &        span = command.span;
    DeviceClock & clock = clocks.try_emplace(command.device, DeviceClock{ queued, span.start }).first->second;
    clock.hostTimeOfOrigin += std::max(span.start - clock.ToHost(queued), 0.0);
    span.start = clock.ToHost(start);
    span.duration = clock.ToHost(end) - span.start;
    trace.Add(command.device, span.category, span);
  }

  /** Records commands in order, up to the first that is still to finish. */
  void
  RecordFinished()
  {
    for (; !pending.empty() && HasEnded(pending.front().event); pending.pop_front())
    {
      this->Record(pending.front());
    }
  }
};

enum class Status : std::uint8_t
{
  VariableUnread,
  Off,
  On,
  Forked ///< Off for good: the file and the events are the parent's.
};

std::atomic<Status>               status{ Status::VariableUnread };
std::mutex                        mutex;
Profile *                         profile = nullptr; // No destructor may run for it at exit, least of all in a child.
thread_local const ProfileScope * innermostScope = nullptr;

/** The caller holds the mutex. */
void
End(bool waits)
{
  status = Status::Off;
  const std::unique_ptr<Profile> ended(std::exchange(profile, nullptr));
  if (!ended)
  {
    return;
  }
  for (Profile::Command & command : ended->pending)
  {
    if (waits)
    {
      command.event.wait();
    }
    ended->Record(command);
  }
  std::fputs(ended->trace.Close().c_str(), stderr);
  if (ended->untimedCount != 0)
  {
    std::fprintf(stderr, "itkcl: %zu commands failed or were still running, and are left out\n", ended->untimedCount);
  }
}

/** It does not wait, since parts of a driver may be gone. */
void
EndAtExit()
{
  if (status == Status::On)
  {
    const std::scoped_lock lock(mutex);
    End(false);
  }
}

/** The caller holds the mutex. */
void
Start(const std::string & path)
{
  if (!path.empty())
  {
    profile = new Profile{ Trace(path) };
    [[maybe_unused]] static const int atExit = std::atexit(EndAtExit);
    [[maybe_unused]] static const int atFork = pthread_atfork(nullptr, nullptr, [] { status = Status::Forked; });
  }
  status = path.empty() ? Status::Off : Status::On;
}

void
RecordOnHost(Span span)
{
  if (status != Status::On)
  {
    return;
  }
  static std::atomic<int> threadCount{};
  thread_local const int  thread = ++threadCount;
  span.duration = Now() - span.start;
  const std::scoped_lock lock(mutex);
  if (profile != nullptr)
  {
    profile->trace.Add("Host", "thread " + std::to_string(thread), span);
    profile->RecordFinished();
  }
}
} // namespace

bool
IsProfiling()
{
  if (status == Status::VariableUnread)
  {
    const std::scoped_lock lock(mutex);
    try
    {
      if (status == Status::VariableUnread)
      {
        Start(ReadVariable("ITKCL_PROFILE"));
      }
    }
    catch (const SettingError & error)
    {
      throw SettingError(std::string("ITKCL_PROFILE: ") + error.what());
    }
  }
  return status == Status::On;
}

std::string
GetProfile()
{
  if (!IsProfiling())
  {
    return {};
  }
  const std::scoped_lock lock(mutex);
  return profile == nullptr ? "" : profile->trace.GetPath();
}

void
SetProfile(const std::string & path)
{
  if (status != Status::Forked)
  {
    const std::scoped_lock lock(mutex);
    End(true);
    Start(path);
  }
}

ProfileScope::ProfileScope(const char * name)
  : m_IsRecorded(IsProfiling())
{
  if (m_IsRecorded)
  {
    m_Name = name;
    m_Outer = std::exchange(innermostScope, this);
    m_Start = Now();
  }
}

ProfileScope::~ProfileScope()
{
  if (m_IsRecorded)
  {
    innermostScope = m_Outer;
    RecordOnHost({ "filter", m_Name, m_Name, 0, m_Start });
  }
}

std::string
ProfileScope::GetCurrentName()
{
  return innermostScope == nullptr ? "" : innermostScope->m_Name;
}

ProfiledCall::ProfiledCall(const char * category, std::string name)
{
  if (IsProfiling())
  {
    m_Span = Span{ category, std::move(name), ProfileScope::GetCurrentName(), 0, Now() };
  }
}

ProfiledCall::~ProfiledCall()
{
  if (m_Span)
  {
    RecordOnHost(std::move(*m_Span));
  }
}

ProfiledCommand::ProfiledCommand(const Device *      timedDevice,
                                 const char *        category,
                                 const char *        name,
                                 std::uint64_t       bytes,
                                 const std::string * filter)
  : m_Device(timedDevice)
{
  if (timedDevice != nullptr && status == Status::On)
  {
    m_Span = Span{ category, name, filter == nullptr ? ProfileScope::GetCurrentName() : *filter, bytes, Now() };
  }
}

ProfiledCommand::~ProfiledCommand()
{
  if (!m_Span || m_Event() == nullptr)
  {
    return;
  }
  // Exit handlers run last to first, so this one asks the driver for times before the driver's own shut it down.
  [[maybe_unused]] static const int atExit = std::atexit(EndAtExit);

  const std::scoped_lock lock(mutex);
  if (profile != nullptr)
  {
    profile->pending.push_back({ std::to_string(m_Device->index) + ": " + m_Device->name, *m_Span, m_Event });
    profile->RecordFinished();
  }
}
} // namespace itkcl
