#include "Chain.h"
#include "itkFlatStructuringElement.h"
#include "itkGrayscaleDilateImageFilter.h"
#include "itkHMaximaImageFilter.h"
#include "itkOtsuThresholdImageFilter.h"
#include "itkSignedMaurerDistanceMapImageFilter.h"
#include "itkcl/Settings.h"

#include <sys/resource.h>
#include <unistd.h>

namespace itkcl::test
{
namespace
{
constexpr double NaN = std::numeric_limits<double>::quiet_NaN();
constexpr double Infinity = std::numeric_limits<double>::infinity();

/** Whether the filter ran. Running out of memory is no refusal. */
bool
RunsOrRefuses(itk::ProcessObject & filter)
try
{
  filter.Update();
  return true;
}
catch (const itk::MemoryAllocationError &)
{
  throw;
}
catch (const itk::ExceptionObject & error)
{
  EXPECT_GT(std::string(error.GetDescription()).size(), 20U);
  return false;
}

/** The device refuses, or gives what ITK does. */
template <typename TFilter, typename TConfigure>
void
Try(const TConfigure & configure, const Bytes3D * input = MakeNoise({ 9, 7, 5 }))
{
  const ScopedMode mode(Mode::Device);
  const auto       ours = NewDeviceFilter<TFilter>();
  const auto       theirs = NewItkFilter<TFilter>();
  for (TFilter * const filter : { ours.get(), theirs.get() })
  {
    filter->SetInput(input);
    configure(*filter);
  }
  if (RunsOrRefuses(*ours))
  {
    theirs->Update();
    EXPECT_TRUE(SamePixels(ours->GetOutput(), theirs->GetOutput())) << ours->GetNameOfClass();
  }
}

[[noreturn]] void
ExitAfterAbsurdRuns()
{
  itk::Object::GlobalWarningDisplayOff();
  TheQueue();
  constexpr rlimit fourGigabytes{ rlim_t{ 4 } << 30, rlim_t{ 4 } << 30 };
  setrlimit(RLIMIT_DATA, &fourGigabytes);
  alarm(300);

  for (const std::uint64_t radius : { 1'000'000'000ULL, 1ULL << 32, 1ULL << 62 })
  {
    Try<Median>([=](auto & filter) { filter.SetRadius(radius); });
  }
  for (const double variance : { NaN, Infinity, -1.0, 1e18, 1e-300 })
  {
    Try<Gaussian>([=](auto & filter) { filter.SetVariance(variance); });
  }
  Try<Gaussian>([](auto & filter) { filter.SetMaximumError(NaN); });
  for (const unsigned int bins : { 0U, 1U, 4'000'000'000U })
  {
    Try<itk::OtsuThresholdImageFilter<Bytes3D, Bytes3D, Bytes3D>>(
      [=](auto & filter) { filter.SetNumberOfHistogramBins(bins); });
  }
  Try<itk::HMaximaImageFilter<Bytes3D, Bytes3D>>([](auto & filter) { filter.SetHeight(255); });
  Try<itk::GrayscaleDilateImageFilter<Bytes3D, Bytes3D, itk::FlatStructuringElement<3>>>([](auto & filter) {
    filter.SetRadius({ 2000, 0, 0 });
    filter.SetAlgorithm(itk::MathematicalMorphologyEnums::Algorithm::BASIC);
  });

  // ITK refuses to set a spacing of zero, so these are the nearest that an image can have.
  for (const double spacing : { 1e-100, 1e100, NaN })
  {
    const Bytes3D::Pointer input = MakeNoise({ 9, 7, 5 });
    input->SetSpacing(itk::MakeVector(spacing, 1.0, 1.0));
    Try<Gaussian>([](auto & filter) { filter.SetVariance(1); }, input);
    Try<itk::SignedMaurerDistanceMapImageFilter<Bytes3D, Floats3D>>([](auto & filter) { filter.SetBackgroundValue(7); },
                                                                    input);
  }
  std::exit(testing::Test::HasFailure() ? 1 : 0);
}

TEST(FreshProcess, AbsurdParametersGetItksAnswerOrARefusal)
{
  EXPECT_EXIT(ExitAfterAbsurdRuns(), testing::ExitedWithCode(0), "");
}
} // namespace
} // namespace itkcl::test
