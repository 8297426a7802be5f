#include "itkcl/Iterates.h"

#include "itkcl/Transfer.h"
#include "itkcl/Transform.h"

namespace itkcl
{
Iterates::Iterates(Queue & queue, const DeviceImage & first, const HostImage & host)
  : m_Queue(queue)
  , m_Host(host)
  , m_Current(first)
{}

void
Iterates::AimAt(const DeviceImage & result, std::uint64_t expectedSteps)
{
  const bool needsTurn = !m_Current.buffer || m_Current.type != m_Host.type;
  m_Images[0] = result;
  m_Turn = (expectedSteps + (needsTurn ? 0 : 1)) % 2;
}

void
Iterates::Advance(const Step & step)
{
  if (m_IsOnHost)
  {
    m_Current = UploadImage(m_Queue, m_Host);
    m_IsOnHost = false;
  }
  this->Materialize();
  const DeviceImage & next = this->TakeTurn();
  step(m_Current, next);
  m_Current = next;
}

void
Iterates::Finish()
{
  this->Materialize();
  if (!m_IsInResult)
  {
    m_Queue.Copy(m_Current, m_Images[0], m_Host.region);
  }
}

void
Iterates::MoveToHost()
{
  if (m_IsOnHost)
  {
    return;
  }
  this->Materialize();
  m_Queue.Finish();
  try
  {
    DownloadImage(m_Queue, m_Current, m_Host);
  }
  catch (const DeviceError & error)
  {
    throw Error(error.what());
  }
  m_Current = {};
  m_Images = {};
  m_IsOnHost = true;
}

const DeviceImage &
Iterates::TakeTurn()
{
  DeviceImage & image = m_Images[m_Turn];
  if (!image.buffer)
  {
    image = AllocateImage(m_Queue, m_Host.type, m_Host.region, m_Host.components);
  }
  m_IsInResult = m_Turn == 0;
  m_Turn = 1 - m_Turn;
  return image;
}

void
Iterates::Materialize()
{
  if (m_Current.buffer && m_Current.type == m_Host.type)
  {
    return;
  }
  const DeviceImage & state = this->TakeTurn();
  m_Current.buffer ? Cast(m_Queue, m_Current, state, state.region) : m_Queue.Zero(state.buffer);
  m_Current = state;
}
} // namespace itkcl
