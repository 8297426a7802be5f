#include "../Pipeline/Chain.h"

#include "itkKappaSigmaThresholdImageFilter.h"
#include "itkOtsuThresholdImageFilter.h"
#include "itkcl/Report.h"
#include "itkcl/Settings.h"
#include "itkcl/Substitution.h"

#include <gmock/gmock.h>

namespace itkcl::test
{
namespace
{
using Substitution = ChainTest;
using testing::HasSubstr;

bool
IsDeviceFilter(const itk::LightObject * filter)
{
  return dynamic_cast<const DeviceStage *>(filter) != nullptr;
}

TEST_F(Substitution, EveryListedFilterPassesForItks)
{
  for (const Catalog::Entry & entry : Catalog::GetListed().GetEntries())
  {
    const itk::ProcessObject::Pointer original = entry.createItkFilter();
    const ScopedEnable                enabled;
    const itk::ProcessObject::Pointer substitute = entry.createItkFilter();
    EXPECT_FALSE(IsDeviceFilter(original));
    EXPECT_EQ(IsDeviceFilter(substitute), !entry.isNamedOnly);
    EXPECT_EQ(substitute->GetReferenceCount(), 1);
    EXPECT_STREQ(substitute->GetNameOfClass(), original->GetNameOfClass());
    EXPECT_STREQ(substitute->CreateAnother()->GetNameOfClass(), original->GetNameOfClass());
    EXPECT_EQ(substitute->GetOutputNames(), original->GetOutputNames());
    EXPECT_THAT(entry.createDeviceFilter()->GetNameOfClass(), testing::StartsWith("CL" + entry.filter));
  }
}

TEST_F(Substitution, AnUnchangedChainStaysOnTheDevice)
{
  const ScopedEnable enabled;
  const ScopedMode   mode(Mode::Device);
  const Chain        chain(input, false);
  chain.ReleaseIntermediates();
  chain.threshold->Update();
  EXPECT_EQ(Transfers(), std::pair(1, 1));
  EXPECT_TRUE(SamePixels(chain.threshold->GetOutput(), theirs.threshold->GetOutput()));
}

TEST_F(Substitution, ReachesInsideACompositeAndReportsWhatItLacks)
{
  using Composite = itk::KappaSigmaThresholdImageFilter<Bytes3D>;
  const auto expected = Composite::New();
  expected->SetInput(input);
  expected->Update();

  ResetReport();
  const ScopedEnable enabled;
  const ScopedMode   mode(Mode::Device);
  const auto         actual = Composite::New();
  actual->SetInput(input);
  actual->Update();
  EXPECT_TRUE(SamePixels(actual->GetOutput(), expected->GetOutput()));
  EXPECT_THAT(Report(), testing::ContainsRegex("BinaryThresholdImageFilter: 1 run, [0-9.]+ ms, device "));
  EXPECT_THAT(Report(), HasSubstr("1 x itk::KappaSigmaThresholdImageFilter<itk::Image<unsigned char, 3u>"));
  EXPECT_THAT(Report(), testing::Not(HasSubstr("itk::CL")));
}

TEST_F(Substitution, LiveSubstitutesObeyDisable)
{
  const ScopedMode mode(Mode::Device);
  Enable();
  const Chain chain(input, false);
  {
    const ScopedEnable nested;
  }
  EXPECT_TRUE(IsEnabled());
  Disable();
  chain.threshold->Update();
  EXPECT_EQ(StageOf(chain.median).GetFallbackReason(), "substitution is disabled");
  EXPECT_EQ(Transfers(), std::pair(0, 0));
  EXPECT_FALSE(IsDeviceFilter(NewItkFilter<Median>()));

  ours.median->Update();
  EXPECT_TRUE(StageOf(ours.median).RanOnDevice());
}

TEST_F(Substitution, SurvivesAReloadOfItksFactories)
{
  const ScopedEnable enabled;
  itk::ObjectFactoryBase::ReHash();
  Enable();
  Enable();
  EXPECT_TRUE(IsDeviceFilter(NewItkFilter<Median>()));
  const auto factories = itk::ObjectFactoryBase::GetRegisteredFactories();
  EXPECT_EQ(std::count_if(factories.begin(),
                          factories.end(),
                          [](auto * f) { return std::string_view(f->GetDescription()).substr(0, 5) == "ITKCL"; }),
            1);
}

TEST_F(Substitution, SendsStartProgressAndEndOnce)
{
  const ScopedEnable enabled;
  const ScopedMode   mode(Mode::Device);
  using Otsu = itk::OtsuThresholdImageFilter<Bytes3D, Bytes3D>;
  const auto               otsu = NewItkFilter<Otsu>();
  std::vector<std::string> events;
  int                      thresholdAtEnd = 0;
  otsu->SetInput(input);
  otsu->AddObserver(itk::AnyEvent(), [&](const itk::EventObject & event) {
    events.emplace_back(event.GetEventName());
    thresholdAtEnd = otsu->GetThreshold();
  });
  otsu->Update();
  events.erase(std::unique(events.begin(), events.end()), events.end());
  EXPECT_THAT(events, testing::ElementsAre("StartEvent", "ProgressEvent", "EndEvent"));
  EXPECT_NEAR(thresholdAtEnd, 127, 5);
  EXPECT_EQ(otsu->GetProgress(), 1);
}

[[noreturn]] void
ExitAfterASmallRun()
{
  // Were the devices listed, this would be an error.
  setenv("ITKCL_DEVICE", "abacus", 1);
  setenv("ITKCL_LOG", "summary", 1);
  Enable();
  Chain(MakeNoise(), false).median->Update();
  std::exit(0);
}

TEST(FreshProcess, ASmallSubstitutedRunLoadsNoDriverAndTheSummarySaysWhy)
{
  EXPECT_EXIT(ExitAfterASmallRun(),
              testing::ExitedWithCode(0),
              "itkcl: summary\n  MedianImageFilter: 1 run, [0-9.]+ ms, ITK CPU \\((too little work|faster than)");
}
} // namespace
} // namespace itkcl::test
