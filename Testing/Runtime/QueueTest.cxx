#include "Devices.h"
#include "itkcl/Settings.h"
#include "itkcl/Transfer.h"

#include <gmock/gmock.h>
#include <numeric>
#include <pthread.h>

namespace itkcl::test
{
namespace
{
using testing::HasSubstr;
using testing::ThrowsMessage;

const Program &
EchoProgram()
{
  static const KernelSource source("Echo.cl", R"(
    typedef struct { char a; long b; short c; } Parameters;
    kernel void Echo(global long * out, int number, Parameters p) { out[0] = number; out[1] = p.a; out[2] = p.b; out[3] = p.c; })");
  static const Program      program = Program().Add(source);
  return program;
}

TEST(Queue, PassesNumbersAndStructs)
{
  const Buffer     out = TheQueue().Allocate(32);
  const Parameters parameters{ Scalar(std::int8_t{ -3 }), Scalar(std::int64_t{ 1 } << 40), Scalar(short{ 9 }) };
  TheQueue().Launch(EchoProgram(), "Echo", { 1, 1 }, out, 5, parameters);
  EXPECT_THAT(TheQueue().Read<std::int64_t>(out, 4), testing::ElementsAre(5, -3, std::int64_t{ 1 } << 40, 9));
}

TEST(Queue, NamesAWrongArgument)
{
  const Buffer out = TheQueue().Allocate(32);
  EXPECT_THAT([&] { TheQueue().Launch(EchoProgram(), "Echo", { 1, 1 }, out); },
              ThrowsMessage<Error>(HasSubstr("Echo takes 3 arguments, not 1")));
  EXPECT_THAT([&] { TheQueue().Launch(EchoProgram(), "Echo", { 1, 1 }, out, 5.0, 0); },
              ThrowsMessage<Error>(HasSubstr("argument 1 of kernel Echo")));
}

TEST(Queue, ABuildErrorNamesTheFileAndTheLine)
{
  const KernelSource source("Broken.cl", "kernel void Broken(void)\n{\n  undeclared = 1;\n}");
  EXPECT_THAT(
    [&] { TheQueue().Launch(Program().Add(source), "Broken", { 1, 1 }); },
    ThrowsMessage<BuildError>(testing::AllOf(testing::ContainsRegex("Broken.cl[:(]3"), HasSubstr("undeclared"))));
}

TEST(Queue, ALineOfAProgramIsTracedToItsFile)
{
  const KernelSource first("First.cl", "a\nwanted\nb");
  const KernelSource second("Second.cl", "c");
  const Program      program = Program().Define("N", 1).Add(first).Add(second);
  const std::string  before = program.GetText().substr(0, program.GetText().find("wanted"));
  EXPECT_EQ(program.Locate(std::count(before.begin(), before.end(), '\n') + 1), "First.cl:2");
}

TEST(Queue, RecyclesBuffers)
{
  Queue  queue(TheQueue().GetDevice());
  cl_mem first = queue.Allocate(100000).GetHandle();
  EXPECT_EQ(queue.GetCounters().liveBytes, 0U);
  EXPECT_GE(queue.GetCounters().pooledBytes, 100000U);
  EXPECT_EQ(queue.Allocate(99999).GetHandle(), first);
  queue.TrimPool();
  EXPECT_EQ(queue.GetCounters().pooledBytes, 0U);
}

TEST(Queue, GivesItsMemoryBackAfterAFailure)
{
  Queue queue(TheQueue().GetDevice());
  {
    const Buffer out = queue.Allocate(32);
    queue.Allocate(100000);
    const Grid tooWide{ 1, 1 << 20 };
    EXPECT_THROW(
      queue.Launch(EchoProgram(), "Echo", tooWide, out, 5, Parameters{ Scalar('a'), Scalar(0L), Scalar(0L) }),
      DeviceError);
  }
  EXPECT_EQ(queue.GetCounters().pooledBytes, 0U);
  queue.Allocate(100000);
  EXPECT_GE(queue.GetCounters().pooledBytes, 100000U);
}

TEST(Queue, KeepsLiveAndPooledMemoryUnderTheLimit)
{
  Queue queue(TheQueue().GetDevice());
  SetMemoryLimit(1 << 20);
  queue.Allocate(900000);
  const Buffer held = queue.Allocate(600000);
  EXPECT_LE(queue.GetCounters().liveBytes + queue.GetCounters().pooledBytes, 1U << 20);
  EXPECT_THAT([&] { queue.Allocate(600000); }, ThrowsMessage<Unsupported>(HasSubstr("ITKCL_MEMORY_LIMIT")));
  SetMemoryLimit(0);
  EXPECT_THROW(queue.Allocate(std::uint64_t{ 1 } << 60), Unsupported);
}

TEST(Transfer, RoundTripsWholeImagesAndParts)
{
  const GuardedScope guarded;
  // On the calling thread, in each of its ways; in a few chunks; and in more chunks than the ring has slots.
  for (const Extent & size : { Extent{ 9, 7, 5 },
                               Extent{ 101, 103, 5 },
                               Extent{ 301, 203, 5 },
                               Extent{ 301, 203, 13 },
                               Extent{ 1025, 1001, 20 } })
  {
    const Region     whole{ { 5, -3, 2 }, size };
    std::vector<int> pixels(whole.Count());
    std::iota(pixels.begin(), pixels.end(), 0);
    for (const Region & part : { whole, whole.Padded({ 0, 0, -1 }), whole.Padded({ -1, -2, -1 }) })
    {
      const HostImage  source{ pixels.data(), ScalarType::Int32, whole };
      std::vector<int> expected(part.Count());
      for (std::int64_t row = 0; row < part.size[1] * part.size[2]; ++row)
      {
        const Extent start{ part.index[0], part.index[1] + row % part.size[1], part.index[2] + row / part.size[1] };
        const auto   first = expected.begin() + row * part.size[0];
        std::iota(first, first + part.size[0], static_cast<int>(whole.BeginOf({ start, {} })));
      }
      for (const DeviceImage & copy :
           { Upload(TheQueue(), source, part).Await(part), Crop(TheQueue(), UploadImage(TheQueue(), source), part) })
      {
        std::vector<int> actual(part.Count());
        DownloadImage(TheQueue(), copy, { actual.data(), ScalarType::Int32, part });
        EXPECT_EQ(std::memcmp(actual.data(), expected.data(), part.Count() * sizeof(int)), 0);
      }
    }
  }
}

TEST(Transfer, TheHostsPixelsMayChangeOnceAnUploadIsDestroyed)
{
  for (const std::int64_t bytes : { 100, 64 << 10, 1 << 20, 3 << 20 })
  {
    std::vector<char> pixels(bytes, 1);
    const DeviceImage image = UploadImage(TheQueue(), { pixels.data(), ScalarType::Int8, { {}, { bytes, 1, 1 } } });
    std::fill(pixels.begin(), pixels.end(), 2);
    EXPECT_TRUE(TheQueue().Read<char>(image.buffer, bytes) == std::vector<char>(bytes, 1)) << bytes;
  }
}

[[noreturn]] void
ExitAfterCopyingWithoutThreads()
{
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, std::size_t{ 1 } << 60);
  pthread_setattr_default_np(&attributes);

  std::vector<char> from(3 << 20);
  std::vector<char> to(from.size());
  const Region      region{ {}, { 3 << 20, 1, 1 } };
  try
  {
    CopyOnHost({ from.data(), ScalarType::Int8, region }, { to.data(), ScalarType::Int8, region });
  }
  catch (const Unsupported & error)
  {
    std::fputs(error.what(), stderr);
  }
  std::_Exit(0);
}

TEST(Transfer, WithoutAThreadIsAReasonToFallBack)
{
  EXPECT_EXIT(ExitAfterCopyingWithoutThreads(), testing::ExitedWithCode(0), "no thread could be started");
}

TEST(Transfer, AnAbandonedUploadLeavesTheNextOneIntact)
{
  const Region      region{ {}, { 4096, 4096, 2 } };
  std::vector<char> ones(region.Count(), 1);
  std::vector<char> result(region.Count(), 2);
  {
    const Upload abandoned(TheQueue(), { ones.data(), ScalarType::Int8, region }, region);
  }
  const DeviceImage recycled = AllocateImage(TheQueue(), ScalarType::Int8, region);
  TheQueue().Zero(recycled.buffer);
  DownloadImage(TheQueue(), recycled, { result.data(), ScalarType::Int8, region });
  EXPECT_TRUE(result == std::vector<char>(region.Count()));
}
} // namespace
} // namespace itkcl::test
