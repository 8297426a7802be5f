#include "Devices.h"
#include "FaultLayer.h"
#include "FilterResults.h"
#include "Random.h"
#include "Rounds.h"
#include "TestCatalog.h"
#include "itkStreamingProcessObject.h"
#include "itkcl/Report.h"
#include "itkcl/Settings.h"

#include <clocale>
#include <gmock/gmock.h>
#include <set>
#include <sys/wait.h>
#include <thread>

namespace itkcl::test
{
namespace
{
using testing::HasSubstr;

/** A listed filter with its first sample, and ITK's results for that. */
struct Subject
{
  itk::ProcessObject::Pointer
  MakeFilter() const
  {
    itk::ProcessObject::Pointer filter = entry->createDeviceFilter();
    setting.apply(*filter);
    return filter;
  }

  testing::AssertionResult
  UpdatesRightly(itk::ProcessObject & filter) const
  try
  {
    filter.Update();
    tool::RequireSame(tool::ReadResults(filter, setting), expected, setting);
    return testing::AssertionSuccess();
  }
  catch (const std::exception & error)
  {
    return testing::AssertionFailure() << entry->filter << ": " << error.what();
  }

  const Catalog::Entry *    entry;
  tool::FilterSetting       setting;
  std::vector<tool::Result> expected;
};

const std::vector<Subject> &
GetSubjects()
{
  static const std::vector<Subject> subjects = [] {
    const ScopedMode      mode(Mode::Off);
    std::vector<Subject>  made;
    std::set<std::string> seen;
    for (const tool::FilterSetting & setting : tool::ListSettings())
    {
      const Catalog::Entry * const entry = &Catalog::GetListed().Find(setting.itkClass);
      if (tool::IsTypical(*entry) && seen.insert(entry->filter).second)
      {
        const itk::ProcessObject::Pointer oracle = entry->createItkFilter();
        setting.apply(*oracle);
        oracle->Update();
        made.push_back({ entry, setting, tool::ReadResults(*oracle, setting) });
      }
    }
    return made;
  }();
  return subjects;
}

bool
AllUpdateRightly()
{
  return std::all_of(GetSubjects().begin(), GetSubjects().end(), [](const Subject & subject) {
    const testing::AssertionResult result = subject.UpdatesRightly(*subject.MakeFilter());
    EXPECT_TRUE(result);
    return static_cast<bool>(result);
  });
}

/** Checks each filter's result, and if ITK's code made it, the reason. Returns how often that was. */
int
CountFallbacksFor(const char * reason)
{
  int count = 0;
  for (const Subject & subject : GetSubjects())
  {
    const itk::ProcessObject::Pointer filter = subject.MakeFilter();
    EXPECT_TRUE(subject.UpdatesRightly(*filter));
    if (!StageOf(filter).RanOnDevice())
    {
      EXPECT_THAT(StageOf(filter).GetFallbackReason(), HasSubstr(reason)) << subject.entry->filter;
      ++count;
    }
  }
  return count;
}

TEST(EveryFilter, SurvivesAFailingCall)
{
  Random random(1);
  for (const Subject & subject : GetSubjects())
  {
    subject.MakeFilter()->Update();
    InjectFault(Fault::None);
    subject.MakeFilter()->Update();
    const auto calls = static_cast<std::int64_t>(GetCallCount());

    // Evenly spread, and with enough rounds every call.
    const std::int64_t step = DivideRoundingUp(calls, 6 * GetRounds());
    for (std::int64_t call = (calls - 1) % step; call < calls; call += step)
    {
      const itk::ProcessObject::Pointer filter = subject.MakeFilter();
      InjectFault(random.Flip() ? Fault::OneCall : Fault::OutOfMemory, call);
      ASSERT_TRUE(subject.UpdatesRightly(*filter)) << "; call " << call << " of " << calls;
      InjectFault(Fault::None);
      ASSERT_EQ(TheQueue().GetCounters().liveBytes, 0U) << subject.entry->filter;
      CountCase();
    }
  }
}

TEST(EveryFilter, SaysSoIfItNeedsDouble)
{
  const ScopedDevices masked(Masked([](Device & device) { device.hasDouble = false; }));
  EXPECT_GT(CountFallbacksFor("no double precision"), 0);
}

TEST(EveryFilter, KeepsToAMemoryLimitOrSaysSo)
{
  for (const std::uint64_t limit : { 1 << 10, 20 << 10, 60 << 10 })
  {
    SetMemoryLimit(limit);
    CountFallbacksFor("ITKCL_MEMORY_LIMIT");
  }
  SetMemoryLimit(0);
}

TEST(EveryFilter, CanBeAbortedAndRunAgain)
{
  const ScopedMode mode(Mode::Device);
  for (const Subject & subject : GetSubjects())
  {
    const itk::ProcessObject::Pointer filter = subject.MakeFilter();
    const auto                        observer =
      filter->AddObserver(itk::ProgressEvent(), [&](const itk::EventObject &) { filter->AbortGenerateDataOn(); });
    if (dynamic_cast<itk::StreamingProcessObject *>(filter.get()) == nullptr) // A sink stops between pieces only.
    {
      EXPECT_THROW(filter->Update(), itk::ProcessAborted) << subject.entry->filter;
    }
    filter->RemoveObserver(observer);
    EXPECT_TRUE(subject.UpdatesRightly(*filter));
  }
}

TEST(EveryFilter, RunsInEightThreadsAtOnce)
{
  GetSubjects();
  std::vector<std::thread> threads(8);
  for (std::thread & thread : threads)
  {
    thread = std::thread([] {
      const ScopedMode mode(Mode::Device);
      AllUpdateRightly();
    });
  }
  std::for_each(threads.begin(), threads.end(), std::mem_fn(&std::thread::join));
  EXPECT_EQ(TheQueue().GetCounters().liveBytes, 0U);
}

TEST(EveryFilter, RunsInAChildForkedWhileAnotherThreadIsBusy)
{
  GetSubjects().front().MakeFilter()->Update();
  std::atomic<bool> done{};
  std::thread       busy([&] {
    while (!done)
    {
      RecordRun("Busy", "nowhere", static_cast<double>(GetMemoryLimit()));
    }
  });
  for (int child = 0; child < 20; ++child)
  {
    if (fork() == 0)
    {
      alarm(300);
      const Subject & first = GetSubjects().front();
      const bool      isRight = child == 0 ? CountFallbacksFor("forked") == static_cast<int>(GetSubjects().size())
                                           : first.UpdatesRightly(*first.MakeFilter());
      std::_Exit(isRight && !testing::Test::HasFailure() ? 0 : 1);
    }
    int status = -1;
    wait(&status);
    EXPECT_EQ(status, 0);
  }
  done = true;
  busy.join();
}

TEST(EveryFilter, MakesTheSameProgramsUnderADecimalComma)
{
  struct German : std::numpunct<char>
  {
    char
    do_decimal_point() const override
    {
      return ',';
    }
    char
    do_thousands_sep() const override
    {
      return '.';
    }
    std::string
    do_grouping() const override
    {
      return "\3";
    }
  };
  const ScopedMode mode(Mode::Device);
  AllUpdateRightly();
  const std::uint64_t programs = CountPrograms();

  setenv("LOCPATH", ITKCL_LOCALES, 1);
  const std::locale previous = std::locale::global({ std::locale::classic(), new German });
  testing::Test::RecordProperty("cLocaleHasComma", std::setlocale(LC_NUMERIC, "de_DE") != nullptr ? "yes" : "no");
  AllUpdateRightly();
  std::locale::global(previous);
  EXPECT_EQ(CountPrograms(), programs);
}

TEST(EveryFilter, CompilesNothingForANewSize)
{
  const ScopedMode mode(Mode::Device);
  for (const Subject & subject : GetSubjects())
  {
    // The first widths meet each alignment, for which a kernel may have a variant.
    std::uint64_t programs = 0;
    for (const std::size_t width : { 0, 1, 3, 11, 2, 4, 5, 7, 9 })
    {
      tool::ExtraSampleWidth() = width;
      subject.MakeFilter()->Update();
      programs = width == 11 ? CountPrograms() : programs;
    }
    EXPECT_EQ(CountPrograms(), programs) << subject.entry->filter;
  }
  tool::ExtraSampleWidth() = 0;
}
} // namespace
} // namespace itkcl::test
