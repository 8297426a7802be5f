#include "itkcl/Heartbeat.h"

#include <utility>

namespace itkcl
{
namespace
{
thread_local Heartbeat * innermost = nullptr;
} // namespace

Heartbeat::Heartbeat(Clock::duration period, std::function<void()> callback)
  : m_Period(period)
  , m_Callback(std::move(callback))
  , m_Due(Clock::now() + period)
  , m_Outer(std::exchange(innermost, this))
{}

Heartbeat::~Heartbeat()
{
  innermost = m_Outer;
}

void
Heartbeat::Beat()
{
  Heartbeat * const heartbeat = innermost;
  if (heartbeat != nullptr && Clock::now() >= heartbeat->m_Due)
  {
    heartbeat->m_Due = Clock::time_point::max(); // The callback may read from a device too.
    heartbeat->m_Callback();
    heartbeat->m_Due = Clock::now() + heartbeat->m_Period;
  }
}
} // namespace itkcl
