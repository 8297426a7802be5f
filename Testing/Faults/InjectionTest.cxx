#include "Chain.h"
#include "FaultLayer.h"
#include "itkcl/Settings.h"

#include <filesystem>
#include <malloc.h>

namespace itkcl::test
{
namespace
{
/** A pipeline, and what must hold of it whatever fails. */
class Trial
{
public:
  enum class Kind : std::uint8_t
  {
    Chain,        ///< Three filters, with their intermediates on the device alone.
    InPlace,      ///< The threshold alone, over its input.
    StagedInPlace ///< The same on an image that passes through the staging ring.
  };

  explicit Trial(Kind kind)
    : m_Kind(kind)
    , m_Original(MakeNoise(kind == Kind::StagedInPlace ? Extent{ 128, 128, 144 } : Extent{ 16, 16, 16 }))
    , m_Expected(m_Original, false)
  {
    if (kind != Kind::Chain)
    {
      m_Expected.threshold->SetInput(m_Original);
    }
    m_Expected.threshold->Update();
  }

  /** Returns whether the fault was reached. */
  bool
  Run(Fault fault, std::uint64_t call, Mode mode) const
  {
    SCOPED_TRACE("call " + std::to_string(call) + (mode == Mode::Device ? ", device mode" : ""));
    const auto input = Bytes3D::New();
    input->SetRegions(m_Original->GetBufferedRegion());
    input->Allocate();
    std::copy_n(m_Original->GetBufferPointer(), input->GetPixelContainer()->Size(), input->GetBufferPointer());
    const Chain ours(input, true);
    ours.ReleaseIntermediates();
    if (m_Kind != Kind::Chain)
    {
      ours.threshold->SetInput(input);
      ours.threshold->InPlaceOn();
    }

    const ScopedMode scope(mode);
    InjectFault(fault, call);
    const bool updated = TryToUpdate(*ours.threshold);
    const bool reached = GetCallCount() > call;
    InjectFault(Fault::None);

    // Only an image that was on a lost device alone is beyond ITK's code.
    EXPECT_TRUE(updated || mode == Mode::Device || (fault == Fault::LostDevice && m_Kind == Kind::Chain));
    if (!updated || m_Kind == Kind::Chain)
    {
      EXPECT_TRUE(SamePixels(input.get(), m_Original.get()));
    }
    if (!updated)
    {
      EXPECT_EQ(ours.threshold->GetOutput()->GetBufferPointer(), nullptr);
      ours.threshold->Update();
      EXPECT_TRUE(StageOf(ours.threshold).RanOnDevice());
    }
    EXPECT_TRUE(SamePixels(ours.threshold->GetOutput(), m_Expected.threshold->GetOutput()));
    EXPECT_EQ(TheQueue().GetCounters().liveBytes, 0U);
    return reached;
  }

  /** `prepare` comes before each run. Returns the number of calls. */
  std::uint64_t
  FailEachCall(Fault fault, Mode mode, const std::function<void()> & prepare = [] {}) const
  {
    this->Run(Fault::None, 0, Mode::Device);
    std::uint64_t call = 0;
    while ((prepare(), this->Run(fault, call, mode)) && !testing::Test::HasFailure())
    {
      ++call;
    }
    return call;
  }

private:
  static bool
  TryToUpdate(itk::ProcessObject & filter)
  try
  {
    filter.Update();
    return true;
  }
  catch (const itk::ExceptionObject &)
  {
    return false;
  }

  Kind             m_Kind;
  Bytes3D::Pointer m_Original;
  Chain            m_Expected;
};

TEST(Injection, AnyCallOfAChainOrOfAFilterInPlaceMayFail)
{
  for (const Trial::Kind kind : { Trial::Kind::Chain, Trial::Kind::InPlace, Trial::Kind::StagedInPlace })
  {
    const Trial trial(kind);
    EXPECT_GT(trial.FailEachCall(Fault::OneCall, Mode::Auto), 5U);
    trial.FailEachCall(Fault::OneCall, Mode::Device);
    trial.FailEachCall(Fault::OutOfMemory, Mode::Auto);
  }
}

TEST(Injection, AnyCallOfARunInPiecesMayFail)
{
  const DeviceRun::ScopedLargestPiece scope(1500);
  for (const Trial::Kind kind : { Trial::Kind::Chain, Trial::Kind::InPlace })
  {
    EXPECT_GT(Trial(kind).FailEachCall(Fault::OneCall, Mode::Auto), 20U);
    Trial(kind).FailEachCall(Fault::OutOfMemory, Mode::Device);
  }
}

TEST(Injection, AnyCallThatOpensADeviceOrBuildsAProgramMayFail)
{
  const ScopedDevices restore(Masked([](Device &) {}));
  const std::string   cache = GetCacheDirectory();
  Device              device = TheQueue().GetDevice();
  const auto          selectAnUnopenedDevice = [&] {
    --device.globalMemory;
    GPUContextManager::GetInstance()->SetDevices({ device });
  };
  const Trial trial(Trial::Kind::InPlace);
  EXPECT_GT(trial.FailEachCall(Fault::OneCall, Mode::Device, selectAnUnopenedDevice), 12U);

  // Without the cache, the calls that compile take the place of those that load.
  SetCacheDirectory("");
  for (std::uint64_t call = 3; call < 12; ++call)
  {
    selectAnUnopenedDevice();
    trial.Run(Fault::OneCall, call, Mode::Auto);
  }
  SetCacheDirectory(cache);
}

TEST(Injection, ADeviceMayBeLostAtAnyCallAndIsOpenedAgain)
{
  const auto * const before = &TheQueue();
  Trial(Trial::Kind::InPlace).FailEachCall(Fault::LostDevice, Mode::Device, [] { TheQueue(); });
  Trial(Trial::Kind::Chain).FailEachCall(Fault::LostDevice, Mode::Auto, [] { TheQueue(); });
  EXPECT_NE(&TheQueue(), before);
}

TEST(Leaks, TenThousandRunsLeaveNothingBehind)
{
  const Bytes3D::Pointer input = MakeNoise({ 8, 8, 4 });
  const auto             run = [&](int count) {
    for (int i = 0; i < count; ++i)
    {
      const Chain chain(input, true);
      chain.threshold->SetInput(chain.gaussian->GetOutput());
      chain.gaussian->SetInput(input);
      chain.ReleaseIntermediates();
      InjectFault(i % 8 == 0 ? Fault::OneCall : Fault::None, i / 8 % 40);
      chain.threshold->Update();
    }
    InjectFault(Fault::None);
    TheQueue().Finish();
    TheQueue().TrimPool();
    return std::pair(GetReferenceCount(), static_cast<std::int64_t>(mallinfo2().uordblks));
  };
  const auto [references, heap] = run(1000);
  const auto [laterReferences, laterHeap] = run(5000);
  EXPECT_EQ(TheQueue().GetCounters().liveBytes, 0U);
  EXPECT_LT(laterReferences, references + 10); // The last few tables' events are kept.
  EXPECT_LT(laterHeap, heap + 100000);
}

[[noreturn]] void
ExitAfterRunningWith(const std::function<void()> & spoilDrivers)
{
  unsetenv("ITKCL_DEVICE");
  spoilDrivers();
  const Chain ours(MakeNoise(), true);
  const Chain theirs(MakeNoise(), false);
  ours.threshold->Update();
  theirs.threshold->Update();
  std::exit(ListDevices().empty() && SamePixels(ours.threshold->GetOutput(), theirs.threshold->GetOutput()) ? 0 : 1);
}

TEST(FreshProcess, ItksCodeRunsWithoutADriverOrWithDriversThatHaveNoDevice)
{
  const std::string noDrivers = testing::TempDir() + "itkcl-no-drivers";
  std::filesystem::create_directory(noDrivers);
  const auto warning = testing::Eq("itkcl: there is no OpenCL device; ITK's CPU code runs\n");
  EXPECT_EXIT(ExitAfterRunningWith([&] { setenv("OCL_ICD_VENDORS", noDrivers.c_str(), 1); }),
              testing::ExitedWithCode(0),
              warning);
  EXPECT_EXIT(ExitAfterRunningWith([] { InjectFault(Fault::NoDevices); }), testing::ExitedWithCode(0), warning);
  std::filesystem::remove(noDrivers);
}
} // namespace
} // namespace itkcl::test
