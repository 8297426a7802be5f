#include "itkcl/Voting.h"

#include "BoxSum.h"
#include "itkcl/kernels/Voting.h"

#include <map>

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
  // A tally for each slab, by its place in the output. They are read at the end, so that no slab waits for another.
  std::map<std::uint64_t, std::pair<Queue *, Buffer>> tallies;
  BoxSum                                              box = CountOfVotes(ballot, votesNeeded);
  run.GenerateOutput(ballot.radius, [&](const DeviceImage & input, const DeviceImage & output, const Region & slab) {
    // After running out of memory, the run starts a piece again, in other slabs.
    const std::uint64_t place = run.GetOutputRegion().BeginOf(slab);
    tallies.erase(tallies.lower_bound(place), tallies.end());

    Queue & queue = run.GetQueue();
    box.tally = queue.Allocate(sizeof(cl_ulong));
    queue.Zero(box.tally);
    SumBoxes(queue, input, output, slab, box);
    tallies[place] = { &queue, box.tally };
  });

  std::uint64_t total = 0;
  for (const auto & [place, tally] : tallies)
  {
    total += tally.first->Read<cl_ulong>(tally.second, 1)[0];
  }
  return total;
}
} // namespace itkcl
