#ifndef itkcl_Iterates_h
#define itkcl_Iterates_h

#include "itkcl/Queue.h"

#include <functional>

namespace itkcl
{
/** The successive states of an image that each step of an iteration rewrites. Two device images take turns. */
class Iterates
{
public:
  /** Fills `next`, and must not change `current`. */
  using Step = std::function<void(const DeviceImage & current, const DeviceImage & next)>;

  /** The states have the layout of `host`. The first is `first`, cast, which is only read; or zeros if that is absent.
   */
  Iterates(Queue & queue, const DeviceImage & first, const HostImage & host);

  /** Makes `result` one of the two images, such that so many steps end in it. Before the first step only. */
  void
  AimAt(const DeviceImage & result, std::uint64_t expectedSteps);

  /** Makes the next state. */
  void
  Advance(const Step & step);

  /** Leaves the state in the image aimed at, however many steps there were. */
  void
  Finish();

  /** The next step starts from the host's pixels, as they are then. A failure that may spoil them is no DeviceError. */
  void
  MoveToHost();

private:
  /** The image to write next. */
  const DeviceImage &
  TakeTurn();

  /** Makes the state an image of the host's type, if it is not one yet. */
  void
  Materialize();

  Queue &                    m_Queue;
  HostImage                  m_Host;
  DeviceImage                m_Current;
  std::array<DeviceImage, 2> m_Images{}; ///< The first is the one aimed at.
  std::size_t                m_Turn{};
  bool                       m_IsInResult{};
  bool                       m_IsOnHost{};
};
} // namespace itkcl

#endif
