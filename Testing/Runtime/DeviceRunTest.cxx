#include "itkcl/DeviceRun.h"

#include "Devices.h"
#include "Random.h"
#include "itkcl/Heartbeat.h"
#include "itkcl/Settings.h"

#include <gmock/gmock.h>
#include <numeric>
#include <set>

namespace itkcl::test
{
namespace
{
using Pixels = std::vector<std::uint32_t>;

/** Adds the two pixels that lie `reach` before and after, or the nearest that the input holds. */
const KernelSource &
AddNeighbours()
{
  static const KernelSource source("AddNeighbours.cl", R"(
long IndexOf(long3 at, long4 start, long4 size)
{
  at = clamp(at - start.xyz, (long3)(0), size.xyz - 1);
  return (at.z * size.y + at.y) * size.x + at.x;
}
kernel void Add(global const uint * input, long8 from, global uint * output, long8 to, long8 slab, long4 reach)
{
  const long  i = get_global_id(0);
  const long3 at = slab.s012 + (long3)(i % slab.s4, i / slab.s4 % slab.s5, i / slab.s4 / slab.s5);
  if (i < slab.s4 * slab.s5 * slab.s6)
    output[IndexOf(at, to.lo, to.hi)] =
      input[IndexOf(at - reach.xyz, from.lo, from.hi)] + 3 * input[IndexOf(at + reach.xyz, from.lo, from.hi)];
})");
  return source;
}

cl_long8
ToLong8(const Region & region)
{
  const auto & [index, size] = region;
  return { { index[0], index[1], index[2], 0, size[0], size[1], size[2], 0 } };
}

class Job
{
public:
  Job(const Extent & size, const Extent & reach)
    : region{ { 3, -7, 2 }, size }
    , m_Reach(reach)
  {
    std::iota(input.begin(), input.end(), 1);
    for (std::size_t i = 0; i < input.size(); ++i)
    {
      expected[i] = input[this->Neighbour(i, -1)] + 3 * input[this->Neighbour(i, 1)];
    }
  }

  HostImage
  View(Pixels & pixels) const
  {
    return { pixels.data(), ScalarType::UInt32, region };
  }

  /** The operation takes `scratch` times its output for itself. */
  void
  Generate(DeviceRun & run, std::uint64_t scratch = 0)
  {
    run.GenerateOutput(m_Reach, [&](const DeviceImage & from, const DeviceImage & to, const Region & slab) {
      Queue &           queue = run.GetQueue();
      const Buffer      unused = scratch == 0 ? Buffer() : queue.Allocate(scratch * to.buffer.GetSize());
      const std::size_t groupSize = queue.GetDevice().GroupSize();
      queue.Launch(Program().Add(AddNeighbours()),
                   "Add",
                   { DivideRoundingUp(slab.Count(), groupSize), groupSize },
                   from,
                   ToLong8(from.region),
                   to,
                   ToLong8(to.region),
                   ToLong8(slab),
                   cl_long4{ { m_Reach[0], m_Reach[1], m_Reach[2], 0 } });
      usedQueues.insert(&queue);
      slabs.push_back(slab);
    });
  }

  void
  Run(const std::vector<Queue *> & queues = { &TheQueue() }, std::uint64_t scratch = 0)
  {
    DeviceRun run(queues, this->View(input), this->View(output));
    this->Generate(run, scratch);
  }

  const Region        region;
  Pixels              input = Pixels(region.Count());
  Pixels              output = input;
  Pixels              expected = input;
  std::set<Queue *>   usedQueues;
  std::vector<Region> slabs;

private:
  std::size_t
  Neighbour(std::size_t index, int side) const
  {
    std::int64_t neighbour = 0;
    std::int64_t stride = 1;
    for (unsigned int axis = 0; axis < AxisCount; stride *= region.size[axis++])
    {
      const std::int64_t at = static_cast<std::int64_t>(index) / stride % region.size[axis] + side * m_Reach[axis];
      neighbour += stride * std::clamp<std::int64_t>(at, 0, region.size[axis] - 1);
    }
    return neighbour;
  }

  Extent m_Reach;
};

class Pieces : public testing::Test
{
protected:
  ~Pieces() override
  {
    SetMemoryLimit(0);
    EXPECT_EQ(TheQueue().GetCounters().liveBytes, 0U);
  }
};

TEST_F(Pieces, OfAnySizeGiveTheSamePixels)
{
  const GuardedScope guarded;
  Random             random(1);
  for (int trial = 0; trial < 30; ++trial)
  {
    Job job({ random.Integer(1, 40), random.Integer(1, 9), random.Integer(1, 9) },
            { random.Integer(0, 3), random.Integer(0, 3), random.Integer(0, 12) });

    const std::uint64_t                 most = job.region.Count() / random.Integer(1, 30) + 1;
    const DeviceRun::ScopedLargestPiece scope(most);
    job.Run();
    ASSERT_EQ(job.output, job.expected) << trial;
    EXPECT_THAT(job.slabs, testing::Each(testing::Property(&Region::Count, testing::Le(most))));
  }
}

TEST_F(Pieces, StayUnderTheMemoryLimitWhateverTheOperationNeeds)
{
  for (const std::uint64_t limit : { 64 << 10, 300 << 10, 1500 << 10 })
  {
    for (const std::uint64_t scratch : { 0, 3, 20 })
    {
      Job job({ 100, 64, 40 }, { 1, 1, 1 });
      TheQueue().TrimPool();
      SetMemoryLimit(limit);
      job.Run({ &TheQueue() }, scratch);
      ASSERT_EQ(job.output, job.expected) << limit << ", " << scratch;
      EXPECT_LE(TheQueue().GetCounters().pooledBytes, limit);
    }
  }
}

TEST_F(Pieces, PassThroughTheStagingRingAndRespectTheLargestBuffer)
{
  const ScopedDevices devices(Masked([](Device & device) { device.largestBuffer = 3 << 20; }));
  Job                 job({ 256, 256, 30 }, { 0, 1, 1 });
  job.Run();
  EXPECT_EQ(job.output, job.expected);
}

TEST_F(Pieces, AreRefusedWhereTheirBordersWouldBeMostOfThem)
{
  Job job({ 64, 64, 64 }, { 20, 20, 20 });
  SetMemoryLimit(200 << 10);
  EXPECT_THAT([&] { job.Run(); }, testing::ThrowsMessage<OutOfMemory>(testing::HasSubstr("ITKCL_MEMORY_LIMIT")));
  EXPECT_TRUE(job.slabs.empty());
}

TEST_F(Pieces, ReplaceTheirInputOnlyAtTheEnd)
{
  Job                                 job({ 128, 128, 20 }, { 1, 1, 1 });
  const Pixels                        original = job.input;
  const DeviceRun::ScopedLargestPiece scope(20000);

  DeviceRun::Options options{};
  options.progress = [](float share) { share > 0.8 ? throw std::range_error("stop") : void(); };
  DeviceRun stopped({ &TheQueue() }, job.View(job.input), job.View(job.input), options);
  EXPECT_THROW(job.Generate(stopped), std::range_error);
  EXPECT_EQ(job.input, original);

  DeviceRun run({ &TheQueue() }, job.View(job.input), job.View(job.input));
  job.Generate(run);
  EXPECT_EQ(job.input, job.expected);
}

TEST_F(Pieces, AreDownloadedEvenIfTheOutputCouldHaveStayed)
{
  Job                job({ 50, 50, 50 }, {});
  DeviceRun::Options options{};
  options.maySkipDownload = true;
  SetMemoryLimit(600 << 10);
  DeviceRun run({ &TheQueue() }, job.View(job.input), job.View(job.output), options);
  job.Generate(run);
  EXPECT_FALSE(run.GetDeviceOutput().buffer);
  EXPECT_EQ(job.output, job.expected);
}

TEST_F(Pieces, OfAReductionComeInOrderAndAWholeImageIsUploadedOnce)
{
  for (const std::uint64_t limit : { 0, 1500 << 10, 100 << 10 })
  {
    Job job({ 100, 64, 40 }, { 1, 0, 0 });
    SetMemoryLimit(limit);
    const std::uint64_t uploads = TheQueue().GetCounters().uploads;
    DeviceRun           run({ &TheQueue() }, job.View(job.input), job.View(job.output));
    Pixels              seen;
    run.ForEachPiece({ run.GetInput(), HostImage() }, job.region, [&](const std::vector<DeviceImage> & pieces) {
      EXPECT_FALSE(pieces[1].buffer);
      const Pixels pixels = run.GetQueue().Read<std::uint32_t>(pieces[0].buffer, pieces[0].count);
      seen.insert(seen.end(), pixels.begin(), pixels.end());
    });
    job.Generate(run);
    EXPECT_EQ(seen, job.input);
    EXPECT_EQ(job.output, job.expected);
    EXPECT_EQ(TheQueue().GetCounters().uploads - uploads == 1, limit != 100 << 10);
  }
}

TEST_F(Pieces, OfAReleasedInputAreRefused)
{
  Job       job({ 4, 4, 4 }, {});
  DeviceRun run({ &TheQueue() }, { nullptr, ScalarType::UInt32, { {}, { 0, 1, 1 } } }, job.View(job.output));
  EXPECT_THROW(job.Generate(run), Unsupported);
}

TEST_F(Pieces, OfAWholeImageNeedItsFootprintOnce)
{
  Job        job({ 4, 4, 4 }, {});
  DeviceRun  run({ &TheQueue() }, job.View(job.input), job.View(job.output));
  int        count = 0;
  const auto footprint = [&](const Region & part) {
    ++count;
    return part;
  };
  run.GenerateOutputFrom(
    { { run.GetInput(), footprint } },
    [&](const auto & inputs, const auto & output, const auto & slab) { run.GetQueue().Copy(inputs[0], output, slab); });
  EXPECT_EQ(job.output, job.input);
  EXPECT_EQ(count, 1);
}

TEST_F(Pieces, OfSlowWorkAreComputedInShortSlabs)
{
  Job                job({ 100, 100, 4 }, { 1, 1, 1 });
  DeviceRun::Options options{};
  options.secondsPerPixel = 2e-5;
  DeviceRun run({ &TheQueue() }, job.View(job.input), job.View(job.output), options);
  job.Generate(run);
  EXPECT_EQ(job.output, job.expected);
  EXPECT_GE(job.slabs.size(), 8U);
}

/** Two devices of the selected one's platform. Where it has one, that is opened twice. */
std::vector<Device>
TwoDevices()
{
  const Device first = TheQueue().GetDevice();
  for (const Device & other : ListDevices())
  {
    if (other.platform == first.platform && other.id != first.id)
    {
      return { first, other };
    }
  }
  return { first, Masked([](Device & device) { --device.globalMemory; }).front() };
}

TEST(SeveralDevices, ShareThePiecesOfALargeImage)
{
  const ScopedDevices        devices(TwoDevices());
  const std::vector<Queue *> queues{ &TheQueue(), &GPUContextManager::GetInstance()->GetQueue(1) };
  EXPECT_NE(queues[0]->GetContext(), queues[1]->GetContext());

  Job large({ 512, 512, 17 }, { 1, 1, 1 });
  large.Run(queues);
  EXPECT_TRUE(large.output == large.expected);
  EXPECT_EQ(large.usedQueues.size(), 2U);

  Job small({ 64, 64, 17 }, { 1, 1, 1 });
  small.Run(queues);
  EXPECT_EQ(small.usedQueues, std::set{ queues[0] });
}

TEST(SeveralDevices, LeaveTheWorkToTheFirstOnceItHasBuffersThere)
{
  const ScopedDevices                 devices(TwoDevices());
  const DeviceRun::ScopedLargestPiece scope(1000);
  for (const bool makesBuffers : { false, true })
  {
    Job       job({ 30, 30, 9 }, { 2, 2, 2 });
    DeviceRun run(
      { &TheQueue(), &GPUContextManager::GetInstance()->GetQueue(1) }, job.View(job.input), job.View(job.output));
    const Buffer table = makesBuffers ? run.GetQueue().Allocate(1) : Buffer();
    job.Generate(run);
    EXPECT_EQ(job.output, job.expected);
    EXPECT_EQ(job.usedQueues.size(), makesBuffers ? 1U : 2U);
    EXPECT_EQ(run.GetDeviceNames().find(" + ") == std::string::npos, makesBuffers);
  }
}

TEST(Heartbeat, CanStopALoopThatWaitsForTheDevice)
{
  const Buffer buffer = TheQueue().Write(Pixels{ 1 });
  int          beats = 0;
  {
    const Heartbeat heartbeat({}, [&] {
      TheQueue().Read<std::uint32_t>(buffer, 1);
      ++beats == 3 ? throw std::range_error("stop") : void();
    });
    EXPECT_THROW(for (;;) { TheQueue().Read<std::uint32_t>(buffer, 1); }, std::range_error);
  }
  const Heartbeat rare(std::chrono::hours(1), [&] { ++beats; });
  TheQueue().Read<std::uint32_t>(buffer, 1);
  EXPECT_EQ(beats, 3);
}
} // namespace
} // namespace itkcl::test
