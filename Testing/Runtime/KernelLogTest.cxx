#include "itkcl/KernelLog.h"

#include "Devices.h"
#include "itkcl/Settings.h"

#include <gmock/gmock.h>

namespace itkcl::test
{
namespace
{
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

template <typename... TArguments>
void
Launch(const char * kernel, const Grid & grid, const TArguments &... arguments)
{
  static const KernelSource before("Before.cl", "\n\n");
  static const KernelSource source("Logging.cl", R"(kernel void Talk(KernelLog kernelLog)
    {
      if (get_global_id(0) != 5) return;
      LOG("100%% plain");
      LOG4("%d %d %04x %.2f", (char)-3, ULONG_MAX, (short)-2, 0.125f * 12);
      const ushort squares[20] = { 0, 1, 4, 9 };
      LOG_ARRAY("squares", squares, 4);
      LOG_ARRAY("long", squares, 20);
    }
    kernel void Flood(int failingItem, KernelLog kernelLog)
    {
      for (int i = 0; i < 3; ++i) LOG1("%d", i);
      ASSERT(get_global_id(0) % 100000 != failingItem);
    }
    INLINE void Store(global int * out, int index, KernelLog kernelLog) { out[CHECK_INDEX(index, 4)] = 7; }
    kernel void Index(global int * out, int index, KernelLog kernelLog) { Store(out, index, kernelLog); }
    kernel void Misformat(KernelLog kernelLog) { LOG1("%s", 1); }
    kernel void Underfeed(KernelLog kernelLog) { LOG1("%d %d", 1); })");
  TheQueue().Launch(Program().Define("N", 1).Add(before).Add(source), kernel, grid, arguments...);
}

/** Sets the process-wide switch for its scope. */
class ScopedKernelLog
{
public:
  explicit ScopedKernelLog(bool enabled) { SetKernelLog(enabled); }
  ScopedKernelLog(const ScopedKernelLog &) = delete;
  ScopedKernelLog &
  operator=(const ScopedKernelLog &) = delete;
  ~ScopedKernelLog() { SetKernelLog(m_Previous); }

private:
  bool m_Previous{ GetKernelLog() };
};

TEST(KernelLog, CarriesTypedValuesAndFormatsThem)
{
  const KernelLogCapture capture;
  Launch("Talk", { 2, 4 });
  const std::vector<KernelRecord> & records = capture.GetRecords();
  ASSERT_EQ(records.size(), 4U);
  EXPECT_EQ(records[0].message, "100% plain");
  EXPECT_EQ(records[1].message, "-3 18446744073709551615 fffe 1.50");
  EXPECT_EQ(records[2].message, "squares 0 1 4 9");
  EXPECT_EQ(records[3].message, "long 0 1 4 9 0 0 0 0 0 0 0 0 0 0 0 0 and 4 more");

  EXPECT_EQ(records[1].kernel, "Talk");
  EXPECT_EQ(records[1].place, "Logging.cl:5");
  EXPECT_EQ(records[1].workItem, 5U);
  std::vector<ScalarType> types;
  for (const Scalar & value : records[1].values)
  {
    types.push_back(value.GetType());
  }
  EXPECT_THAT(types, ElementsAre(ScalarType::Int8, ScalarType::UInt64, ScalarType::Int16, ScalarType::Float32));
  EXPECT_EQ(records[2].values.at(3).GetType(), ScalarType::UInt16);
  EXPECT_EQ(records[2].values.at(3).As<int>(), 9);
}

TEST(KernelLog, CountsWhatItDropsAndStillReportsAFailure)
{
  const KernelLogCapture capture;
  EXPECT_THAT([] { Launch("Flood", { 100, 16 }, 1599); },
              ThrowsMessage<KernelFailure>(
                "kernel Flood, Logging.cl:13, work-item 15 of group 99: the assertion `get_global_id(0) % 100000 != "
                "failingItem` failed"));
  EXPECT_EQ(capture.GetRecords().size(), KernelLogCapture::Capacity);
  EXPECT_EQ(capture.GetDroppedCount(), 3 * 1600 - KernelLogCapture::Capacity);
}

TEST(KernelLog, ABadIndexThrowsAndStaysInBounds)
{
  const GuardedScope     guarded;
  const KernelLogCapture capture;
  const Buffer           out = TheQueue().Write(std::vector<int>(4));
  Launch("Index", { 1, 1 }, out, 3);
  for (const int index : { -1, 4 })
  {
    EXPECT_THAT(
      [&] { Launch("Index", { 1, 1 }, out, index); },
      ThrowsMessage<KernelFailure>("kernel Index, Logging.cl:15, work-item 0 of group 0: the index `index` is " +
                                   std::to_string(index) + ", outside [0, 4)"));
  }
  EXPECT_THAT(TheQueue().Read<int>(out, 4), ElementsAre(7, 0, 0, 7));
}

TEST(KernelLog, RejectsAFormatThatDoesNotSuitItsValues)
{
  const KernelLogCapture capture;
  EXPECT_THAT([] { Launch("Misformat", { 1, 1 }); },
              ThrowsMessage<KernelFailure>(HasSubstr("Logging.cl:17: %s does not suit a value of type int32")));
  EXPECT_THAT([] { Launch("Underfeed", { 1, 1 }); }, ThrowsMessage<KernelFailure>(HasSubstr("has no value")));
}

TEST(KernelLog, PrintsOnlyWhileSwitchedOn)
{
  const auto printedBy = [](bool enabled, int failingItem) {
    const ScopedKernelLog scope(enabled);
    testing::internal::CaptureStderr();
    Launch("Flood", { 100, 16 }, failingItem);
    TheQueue().Finish();
    return testing::internal::GetCapturedStderr();
  };
  const std::string printed = printedBy(true, -1);
  EXPECT_THAT(printed, testing::ContainsRegex("itkcl: kernel Flood, Logging.cl:12, work-item 3 of group [0-9]+: 2\n"));
  EXPECT_THAT(printed, testing::EndsWith("itkcl: kernel Flood: 704 more records found the log full\n"));
  EXPECT_EQ(printedBy(false, 0), "");
}

TEST(KernelLog, IsNotCountedAmongTheArguments)
{
  EXPECT_THAT([] { Launch("Flood", { 1, 1 }); }, ThrowsMessage<Error>(HasSubstr("Flood takes 1 arguments, not 0")));
}
} // namespace
} // namespace itkcl::test
