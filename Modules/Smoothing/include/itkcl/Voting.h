#ifndef itkcl_Voting_h
#define itkcl_Voting_h

#include "itkcl/DeviceRun.h"

namespace itkcl
{
/** A vote among the pixels of the box around each pixel: those that equal the foreground are in favour. Beyond the
 * input, its edge repeats. */
struct Ballot
{
  Extent radius;
  Scalar foreground;
  Scalar background;
  Scalar outputForeground;
  Scalar outputBackground;
};

/** Reads the ballot from one of ITK's voting filters. */
template <typename TFilter>
Ballot
BallotOf(const TFilter & filter, const Extent & radius)
{
  using Output = typename TFilter::OutputPixelType;
  return { radius,
           Scalar(filter.GetForegroundValue()),
           Scalar(filter.GetBackgroundValue()),
           Scalar(static_cast<Output>(filter.GetForegroundValue())),
           Scalar(static_cast<Output>(filter.GetBackgroundValue())) };
}

/** Makes the run's output: foreground where more than half are in favour, and else background. */
void
GenerateBinaryMedian(DeviceRun & run, const Ballot & ballot);

/** Makes the run's output: background where the input is and fewer than `votesNeeded` are in favour, and else
 * foreground. Returns how many pixels the vote turned. */
std::uint64_t
GenerateHoleFilling(DeviceRun & run, const Ballot & ballot, std::uint32_t votesNeeded);
} // namespace itkcl

#endif
