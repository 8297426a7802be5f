#include "itkcl/Profiler.h"

#include "Devices.h"
#include "itkcl/Transfer.h"

#include <filesystem>
#include <fstream>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>
#include <sys/wait.h>

namespace itkcl::test
{
namespace
{
using nlohmann::json;
using testing::HasSubstr;

constexpr const char * OddName = "A \"filter\"\\\n";
constexpr std::int64_t ImageBytes = 3 << 20; // Enough to be copied by other threads, in chunks.

/** An upload, two launches and a download. */
void
Work(Queue & queue)
{
  static const KernelSource source("Mark.cl", "kernel void Mark(global char * out) { out[get_global_id(0)] = 1; }");
  std::vector<char>         pixels(ImageBytes);
  const HostImage           host{ pixels.data(), ScalarType::Int8, { {}, { ImageBytes, 1, 1 } } };
  const DeviceImage         image = UploadImage(queue, host);
  queue.Launch(Program().Add(source), "Mark", { 4, 4 }, image);
  queue.Launch(Program().Add(source), "Mark", { 4, 4 }, image);
  DownloadImage(queue, image, host);
}

class Profiler : public testing::Test
{
protected:
  ~Profiler() override { std::filesystem::remove(m_Path); }

  std::vector<json>
  EventsOf(const std::string & category) const
  {
    std::vector<json> events;
    for (const json & event : json::parse(std::ifstream(m_Path)))
    {
      if (event["ph"] == "X" && event["cat"] == category)
      {
        events.push_back(event);
      }
    }
    return events;
  }

  /** Not named by the process, since a death test's child must find the same. */
  const std::string m_Path = std::string("profile of ") + testing::UnitTest::GetInstance()->current_test_info()->name();
};

TEST_F(Profiler, FilesEachEventUnderItsFilterAndWithinItsTime)
{
  Queue & untimed = TheQueue();
  SetProfile(m_Path);
  EXPECT_EQ(GetProfile(), m_Path);
  {
    const ProfileScope outer("Outer");
    const ProfileScope inner(OddName);
    Work(TheQueue());
  }
  TheQueue().Zero(TheQueue().Allocate(64));
  testing::internal::CaptureStderr();
  SetProfile("");
  const std::string summary = testing::internal::GetCapturedStderr();
  EXPECT_EQ(&TheQueue(), &untimed);

  ASSERT_EQ(EventsOf("filter").size(), 2U);
  const json filter = EventsOf("filter").front();
  EXPECT_EQ(filter["name"], OddName);
  const auto endOf = [](const json & event) { return event["ts"].get<double>() + event["dur"].get<double>(); };
  std::map<std::string, std::int64_t> bytes;
  for (const char * category : { "upload", "kernel", "download", "compile", "load" })
  {
    for (const json & event : EventsOf(category))
    {
      EXPECT_EQ(event["args"]["filter"], OddName) << event;
      EXPECT_GE(event["ts"], filter["ts"]) << event;
      EXPECT_LE(endOf(event), endOf(filter)) << event;
      bytes[category] += event["args"].value("bytes", 0);
    }
  }
  EXPECT_EQ(bytes["upload"], ImageBytes);
  EXPECT_EQ(bytes["download"], ImageBytes);
  ASSERT_EQ(EventsOf("kernel").size(), 2U);
  EXPECT_EQ(EventsOf("kernel")[0]["name"], "Mark");
  EXPECT_EQ(EventsOf("compile").size() + EventsOf("load").size(), 1U);
  EXPECT_EQ(EventsOf("memory").at(0)["args"]["filter"], "");
  EXPECT_THAT(summary, testing::ContainsRegex(" 2 +[0-9.]+ +[0-9.]+ +kernel +Mark\n"));
}

TEST_F(Profiler, AsksNothingOfTheDriverWhenOff)
{
  cl_command_queue_properties properties = CL_QUEUE_PROFILING_ENABLE;
  const Queue                 queue(TheQueue().GetDevice());
  clGetCommandQueueInfo(queue.GetHandle(), CL_QUEUE_PROPERTIES, sizeof(properties), &properties, nullptr);
  EXPECT_EQ(properties, 0U);
}

TEST_F(Profiler, RefusesAFileThatCannotBeWritten)
{
  EXPECT_THAT([] { SetProfile("no such folder/trace.json"); },
              testing::ThrowsMessage<SettingError>(HasSubstr("no such folder/trace.json")));
  EXPECT_EQ(GetProfile(), "");
}

[[noreturn]] void
WorkForkAndExit(const std::string & path)
{
  setenv("ITKCL_PROFILE", path.c_str(), 1);
  Work(TheQueue());
  if (fork() == 0)
  {
    {
      const ProfileScope scope("Child");
    }
    SetProfile("");
    _exit(0);
  }
  wait(nullptr);
  std::exit(0);
}

TEST_F(Profiler, TheVariableGivesATraceAtExitThatAChildLeavesAlone)
{
  EXPECT_EXIT(WorkForkAndExit(m_Path), testing::ExitedWithCode(0), "kernel +Mark");
  EXPECT_EQ(EventsOf("kernel").size(), 2U);
  EXPECT_EQ(EventsOf("open").size(), 1U);
  EXPECT_EQ(EventsOf("filter").size(), 0U);
}
} // namespace
} // namespace itkcl::test
