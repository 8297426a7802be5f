#include "itkcl/Voting.h"

#include "BoxSum.h"
#include "itkcl/SlabTallies.h"
#include "itkcl/kernels/Voting.h"

namespace itkcl
{
namespace
{
BoxSum
CountOfVotes(const Ballot & ballot, std::uint32_t votesNeeded)
{
  CheckedBoxVolume(ballot.radius);
  return {
    ballot.radius,
    ScalarType::UInt32,
    Program().Add(kernels::Voting()),
    { ballot.foreground, ballot.background, ballot.outputForeground, ballot.outputBackground, Scalar(votesNeeded) }
  };
}
} // namespace

void
GenerateBinaryMedian(DeviceRun & run, const Ballot & ballot)
{
  const BoxSum box = CountOfVotes(ballot, CheckedBoxVolume(ballot.radius) / 2 + 1);
  run.GenerateOutput(ballot.radius, [&](const auto &... images) { SumBoxes(run.GetQueue(), images..., box); });
}

std::uint64_t
GenerateHoleFilling(DeviceRun & run, const Ballot & ballot, std::uint32_t votesNeeded)
{
  SlabTallies tallies(run, 1);
  BoxSum      box = CountOfVotes(ballot, votesNeeded);
  run.GenerateOutput(ballot.radius, [&](const DeviceImage & input, const DeviceImage & output, const Region & slab) {
    box.tally = tallies.Start(slab).buffer;
    SumBoxes(run.GetQueue(), input, output, slab, box);
  });
  return tallies.ReadTotals()[0];
}
} // namespace itkcl
