#include "Chain.h"

#include "../../Modules/Pipeline/src/itkCLFilterImages.h"
#include "itkOtsuThresholdImageFilter.h"
#include "itkcl/Settings.h"

#include <gmock/gmock.h>
#include <sys/wait.h>
#include <thread>

namespace itkcl::test
{
namespace
{
using Bridge = ChainTest;
using testing::HasSubstr;
using testing::ThrowsMessage;

std::string
LogOf(itk::ProcessObject * filter)
{
  SetLog(Log::Runs);
  testing::internal::CaptureStderr();
  testing::internal::CaptureStdout();
  filter->Modified();
  filter->Update();
  EXPECT_EQ(testing::internal::GetCapturedStdout(), "");
  SetLog(Log::Off);
  return testing::internal::GetCapturedStderr();
}

TEST_F(Bridge, LogsWhereEachFilterRan)
{
  EXPECT_EQ(LogOf(ours.median), "itkcl: MedianImageFilter: device " + TheQueue().GetDevice().name + "\n");
  const ScopedMode off(Mode::Off);
  EXPECT_EQ(LogOf(ours.median), "itkcl: MedianImageFilter: ITK CPU (the mode is off)\n");
}

TEST_F(Bridge, FallsBackWithoutDoubleUnlessTheModeIsDevice)
{
  const ScopedDevices masked(Masked([](Device & device) { device.hasDouble = false; }));
  ours.ReleaseIntermediates();
  EXPECT_THAT(LogOf(ours.threshold),
              HasSubstr("DiscreteGaussianImageFilter: ITK CPU (the device has no double precision)"));
  EXPECT_TRUE(ResultIsRight());

  const ScopedMode mode(Mode::Device);
  EXPECT_THAT([&] { ours.gaussian->Update(); }, ThrowsMessage<itk::ExceptionObject>(HasSubstr("no double precision")));
}

TEST_F(Bridge, FallsBackWhenMemoryRunsOutAtAnyPoint)
{
  ours.ReleaseIntermediates();
  int fallbacks = 0;
  for (std::uint64_t limit = 1; limit < 100000; limit += 4096)
  {
    SetMemoryLimit(limit);
    ours.threshold->Modified();
    ours.threshold->Update();
    fallbacks += StageOf(ours.gaussian).RanOnDevice() ? 0 : 1;
    EXPECT_TRUE(ResultIsRight()) << limit;
  }
  SetMemoryLimit(0);
  EXPECT_GT(fallbacks, 5);
  EXPECT_TRUE(StageOf(ours.gaussian).RanOnDevice());
}

TEST_F(Bridge, FiltersInsideAFallbackStayOffTheDevice)
{
  struct Unknown : itk::ZeroFluxNeumannBoundaryCondition<Bytes3D>
  {
  } condition;
  const Chain nested(input, true);
  ours.gaussian->SetInputBoundaryCondition(&condition);
  ours.gaussian->AddObserver(itk::ProgressEvent(), [&](const itk::EventObject &) {
    if (ours.gaussian->GetProgress() > 0)
    {
      nested.median->Update();
    }
  });
  ours.gaussian->Update();
  EXPECT_THAT(StageOf(nested.median).GetFallbackReason(), HasSubstr("part of a filter that runs ITK's code"));
}

TEST_F(Bridge, AReleasedMaskDoesNotPassForAnAbsentOne)
{
  const auto otsu = NewDeviceFilter<itk::OtsuThresholdImageFilter<Bytes3D, Bytes3D, Bytes3D>>();
  const auto mask = MakeNoise();
  otsu->SetInput(input);
  otsu->SetMaskImage(mask);
  otsu->AddObserver(itk::StartEvent(), [&](const itk::EventObject &) { mask->ReleaseData(); });
  const ScopedMode mode(Mode::Device);
  EXPECT_THAT([&] { otsu->Update(); }, ThrowsMessage<itk::ExceptionObject>(HasSubstr("an input holds no pixels")));
}

TEST_F(Bridge, CountsTheBytesOfEachOtherInputOnce)
{
  const auto otsu = NewDeviceFilter<itk::OtsuThresholdImageFilter<Bytes3D, Bytes3D, Bytes3D>>();
  otsu->SetInput(input);
  otsu->SetMaskImage(input);
  EXPECT_EQ(EstimateInputBytes(*otsu, {}), 16U * 16 * 16);
  otsu->SetMaskImage(MakeNoise({ 5, 4, 3 }));
  EXPECT_EQ(EstimateInputBytes(*otsu, { input }), 5U * 4 * 3);
  EXPECT_EQ(EstimateInputBytes(*otsu, { input, otsu->GetMaskImage() }), 0U);
}

TEST_F(Bridge, AForkedChildGetsItksAnswer)
{
  ours.median->Update();
  const pid_t child = fork();
  if (child == 0)
  {
    ours.threshold->Update();
    std::_Exit(ResultIsRight() && !StageOf(ours.threshold).RanOnDevice() ? 0 : 1);
  }
  int status = -1;
  waitpid(child, &status, 0);
  EXPECT_EQ(status, 0);
}

TEST(Progress, AscendsToOneAndCanAbort)
{
  const Chain        chain(MakeNoise({ 1024, 1024, 50 }), true);
  const auto &       filter = chain.threshold;
  std::vector<float> reports;
  bool               aborts = true;
  int                abortEvents = 0;
  filter->SetInput(chain.median->GetInput());
  filter->AddObserver(itk::AbortEvent(), [&](const itk::EventObject &) { ++abortEvents; });
  filter->AddObserver(itk::ProgressEvent(), [&](const itk::EventObject &) {
    reports.push_back(filter->GetProgress());
    filter->SetAbortGenerateData(aborts && filter->GetProgress() > 0);
  });
  EXPECT_THROW(filter->Update(), itk::ProcessAborted);
  EXPECT_EQ(abortEvents, 1);
  EXPECT_LT(reports.back(), 0.5);
  EXPECT_EQ(TheQueue().GetCounters().liveBytes, 0U);

  aborts = false;
  reports.clear();
  filter->Update();
  EXPECT_GT(reports.size(), 3U);
  EXPECT_TRUE(std::is_sorted(reports.begin(), reports.end()));
  EXPECT_EQ(reports.back(), 1);

  const Chain theirs(chain.median->GetInput(), false);
  theirs.threshold->SetInput(chain.median->GetInput());
  theirs.threshold->Update();
  EXPECT_TRUE(SamePixels(filter->GetOutput(), theirs.threshold->GetOutput()));
}

TEST(Compilation, SizesAndValuesCompileNothingNew)
{
  using Otsu = itk::OtsuThresholdImageFilter<Bytes3D, Bytes3D, Bytes3D>;
  const auto programsAfter = [](std::int64_t size) {
    const Chain chain(MakeNoise({ size, 2 * size, 3 }), true);
    const auto  otsu = NewDeviceFilter<Otsu>();
    chain.threshold->SetUpperThreshold(100 + size);
    otsu->SetInput(chain.threshold->GetOutput());
    otsu->SetNumberOfHistogramBins(10 + size);
    otsu->Update();
    return CountPrograms();
  };
  const ScopedMode    mode(Mode::Device);
  const std::uint64_t programs = programsAfter(1);
  for (std::int64_t size = 2; size <= 50; ++size)
  {
    ASSERT_EQ(programsAfter(size), programs);
  }
}

/** The tests below each need a process that has not used OpenCL yet. */
[[noreturn]] void
ExitAfterRunningInThreads()
{
  static const Chain expected(MakeNoise(), false); // Also a global image that is alive at exit.
  expected.threshold->Update();
  std::atomic<int>         failures{};
  std::vector<std::thread> threads(8);
  for (std::thread & thread : threads)
  {
    thread = std::thread([&] {
      const ScopedMode mode(Mode::Device);
      for (int run = 0; run < 34; ++run)
      {
        const Chain chain(MakeNoise(), true);
        chain.ReleaseIntermediates();
        chain.threshold->Update();
        failures += SamePixels(chain.threshold->GetOutput(), expected.threshold->GetOutput()) ? 0 : 1;
      }
    });
  }
  std::for_each(threads.begin(), threads.end(), std::mem_fn(&std::thread::join));
  std::exit(failures + static_cast<int>(TheQueue().GetCounters().liveBytes != 0));
}

TEST(FreshProcess, EightThreadsRunFromAColdStart)
{
  EXPECT_EXIT(ExitAfterRunningInThreads(), testing::ExitedWithCode(0), "");
}

[[noreturn]] void
ExitAfterConstructingWithABadDevice()
{
  setenv("ITKCL_DEVICE", "abacus", 1);
  const Chain chain(MakeNoise(), true);
  chain.threshold->UpdateOutputInformation();
  std::fputs("constructed; ", stderr);
  try
  {
    chain.threshold->Update();
  }
  catch (const itk::ExceptionObject & error)
  {
    std::fputs(error.GetDescription(), stderr);
  }
  std::exit(0);
}

TEST(FreshProcess, AnUnknownDeviceIsAnErrorAtTheFirstRunOnly)
{
  EXPECT_EXIT(ExitAfterConstructingWithABadDevice(),
              testing::ExitedWithCode(0),
              "constructed; .*ITKCL_DEVICE.*\"abacus\"; the devices are 0: ");
}

[[noreturn]] void
ExitAfterRunningWithoutADevice()
{
  GPUContextManager::GetInstance()->SetDevices({});
  const Chain ours(MakeNoise(), true);
  const Chain theirs(MakeNoise(), false);
  ours.threshold->Update();
  theirs.threshold->Update();
  std::exit(SamePixels(ours.threshold->GetOutput(), theirs.threshold->GetOutput()) ? 0 : 1);
}

TEST(FreshProcess, NoDeviceWarnsOnceAndRunsItk)
{
  EXPECT_EXIT(ExitAfterRunningWithoutADevice(),
              testing::ExitedWithCode(0),
              testing::Eq("itkcl: there is no OpenCL device; ITK's CPU code runs\n"));
}
} // namespace
} // namespace itkcl::test
