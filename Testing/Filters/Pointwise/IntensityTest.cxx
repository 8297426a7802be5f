#include "Pixels.h"

#include "itkAbsImageFilter.h"
#include "itkCastImageFilter.h"
#include "itkClampImageFilter.h"
#include "itkExpImageFilter.h"
#include "itkIntensityWindowingImageFilter.h"
#include "itkLogImageFilter.h"
#include "itkNormalizeImageFilter.h"
#include "itkNotImageFilter.h"
#include "itkRGBPixel.h"
#include "itkRescaleIntensityImageFilter.h"
#include "itkShiftScaleImageFilter.h"
#include "itkSigmoidImageFilter.h"
#include "itkSqrtImageFilter.h"
#include "itkThresholdImageFilter.h"
#include "itkVectorImage.h"
#include "itkcl/Settings.h"

#include <gmock/gmock.h>

namespace itkcl::test
{
namespace
{
template <typename TPixel>
using Volume = itk::Image<TPixel, 3>;

constexpr auto KeepDefaults = [](auto &, Random &) {};

/** Spreads the input over an interval. */
auto
Within(double lowest, double highest)
{
  return [=](auto & filter, Random & random) {
    ChangePixels(filter.GetInput(),
                 [&](auto pixel) { return static_cast<decltype(pixel)>(random.Real(lowest, highest)); });
  };
}

/** Two pixels of the input, in order. As bounds, they show whether those are inclusive. */
template <typename TFilter>
auto
PickBounds(const TFilter & filter, Random & random)
{
  const auto * pixels = filter.GetInput()->GetBufferPointer();
  const auto   other = pixels[random.Integer(0, filter.GetInput()->GetPixelContainer()->Size() - 1)];
  return std::pair(std::min(pixels[0], other), std::max(pixels[0], other));
}

TEST(Cast, BetweenTypes)
{
  EXPECT_TRUE((MatchesItk<itk::CastImageFilter<Floats3D, Doubles3D>>(KeepDefaults, ExactlyAtExtremes)));
  EXPECT_TRUE((MatchesItk<itk::CastImageFilter<Floats3D, Volume<int>>>(KeepDefaults, Exactly)));
  EXPECT_TRUE(
    (MatchesItk<itk::CastImageFilter<Volume<unsigned long>, Volume<signed char>>>(KeepDefaults, ExactlyAtExtremes)));
  EXPECT_TRUE((MatchesItk<itk::CastImageFilter<Floats2D, Shorts2D>>(Within(-32768.9, 32767.9), Exactly)));
  EXPECT_TRUE((MatchesItk<itk::CastImageFilter<Doubles2D, Floats2D>>(KeepDefaults, Exactly)));
}

TEST(Cast, PixelsWithComponents)
{
  using Colours = itk::Image<itk::RGBPixel<unsigned char>, 2>;
  using Channels = itk::VectorImage<float, 2>;
  EXPECT_TRUE((MatchesItk<itk::CastImageFilter<Channels, itk::VectorImage<double, 2>>>(KeepDefaults, Exactly)));

  // Here ITK is no oracle: each of its threads uses its first output pixel as scratch, and leaves its last there.
  Random           random(1);
  const auto       input = MakeImage<Colours>({ {}, { 31, 128, 1 } }, Pattern::Noise, random);
  const auto       cast = NewDeviceFilter<itk::CastImageFilter<Colours, Channels>>();
  const ScopedMode mode(Mode::Device);
  cast->SetInput(input);
  cast->Update();
  const auto * const bytes = static_cast<const unsigned char *>(ComponentViewOf(*input).pixels);
  ASSERT_EQ(cast->GetOutput()->GetPixelContainer()->Size(), 3 * 31 * 128U);
  EXPECT_TRUE(std::equal(bytes, bytes + 3 * 31 * 128, cast->GetOutput()->GetBufferPointer()));
}

TEST(Cast, InPlaceDoesNothing)
{
  Random              random(1);
  const auto          input = MakeImage<Floats3D>({ {}, { 9, 9, 9 } }, Pattern::Noise, random);
  const float * const pixels = input->GetBufferPointer();
  const Counters      before = TheQueue().GetCounters();
  const ScopedMode    mode(Mode::Device);
  const auto          cast = NewDeviceFilter<itk::CastImageFilter<Floats3D, Floats3D>>();
  cast->SetInput(input);
  cast->InPlaceOn();
  cast->Update();
  EXPECT_EQ(cast->GetOutput()->GetBufferPointer(), pixels);
  EXPECT_EQ(TheQueue().GetCounters().uploads, before.uploads);
}

TEST(Cast, InPlacePassesOnWhatIsOnlyOnTheDevice)
{
  Random     random(1);
  const auto input = MakeImage<Floats3D>({ {}, { 9, 9, 9 } }, Pattern::Extremes, random);
  const auto expected = NewItkFilter<itk::AbsImageFilter<Floats3D, Floats3D>>();
  expected->SetInput(input);
  expected->Update();

  const Counters before = TheQueue().GetCounters();
  const auto     abs = NewDeviceFilter<itk::AbsImageFilter<Floats3D, Floats3D>>();
  const auto     cast = NewDeviceFilter<itk::CastImageFilter<Floats3D, Floats3D>>();
  const auto     clamp = NewDeviceFilter<itk::ClampImageFilter<Floats3D, Floats3D>>();
  abs->SetInput(input);
  abs->ReleaseDataFlagOn();
  cast->SetInput(abs->GetOutput());
  cast->InPlaceOn();
  cast->ReleaseDataFlagOn();
  clamp->SetInput(cast->GetOutput());
  clamp->InPlaceOn(); // With the default bounds, ITK then keeps the infinities.
  clamp->Update();
  EXPECT_TRUE(SamePixels(clamp->GetOutput(), expected->GetOutput()));
  EXPECT_EQ(TheQueue().GetCounters().uploads, before.uploads + 1);
}

TEST(Functions, Abs)
{
  EXPECT_TRUE((MatchesItk<itk::AbsImageFilter<Floats3D, Floats3D>>(KeepDefaults, ExactlyAtExtremes)));
  EXPECT_TRUE(
    (MatchesItk<itk::AbsImageFilter<Volume<signed char>, Volume<signed char>>>(KeepDefaults, ExactlyAtExtremes)));
  EXPECT_TRUE((MatchesItk<itk::AbsImageFilter<Volume<long>, Floats3D>>(KeepDefaults, Exactly)));
}

TEST(Functions, Sqrt)
{
  EXPECT_TRUE((MatchesItk<itk::SqrtImageFilter<Floats3D, Floats3D>>(KeepDefaults, ExactlyAtExtremes)));
  EXPECT_TRUE(
    (MatchesItk<itk::SqrtImageFilter<Volume<unsigned int>, Volume<unsigned short>>>(KeepDefaults, ExactlyAtExtremes)));
}

TEST(Functions, ExpAndLog)
{
  const ParityOptions extremes{ 2, 5000, { Pattern::Extremes } };
  EXPECT_TRUE((MatchesItk<itk::ExpImageFilter<Floats3D, Floats3D>>(Within(-5, 2))));
  EXPECT_TRUE((MatchesItk<itk::ExpImageFilter<Floats3D, Floats3D>>(Within(87, 89))));
  EXPECT_TRUE((MatchesItk<itk::ExpImageFilter<Floats3D, Floats3D>>(KeepDefaults, extremes)));
  EXPECT_TRUE((MatchesItk<itk::LogImageFilter<Floats3D, Floats3D>>(Within(0.999, 1.001))));
  EXPECT_TRUE((MatchesItk<itk::LogImageFilter<Floats3D, Floats3D>>(KeepDefaults)));
  EXPECT_TRUE((MatchesItk<itk::LogImageFilter<Floats3D, Floats3D>>(KeepDefaults, extremes)));
  EXPECT_TRUE((MatchesItk<itk::LogImageFilter<Volume<unsigned int>, Bytes3D>>(Within(1, 1000))));
  EXPECT_TRUE((MatchesItk<itk::ExpImageFilter<Shorts3D, Volume<unsigned short>>>(Within(-3, 11.9))));
}

TEST(Functions, ObeySetFunctor)
{
  Random     random(1);
  const auto input = MakeImage<Floats3D>({ {}, { 4, 4, 4 } }, Pattern::Noise, random);
  const auto filter = NewDeviceFilter<itk::AbsImageFilter<Floats3D, Floats3D>>();
  filter->SetInput(input);
  filter->SetFunctor([](float) { return -7.0F; });
  filter->Update();
  EXPECT_EQ(filter->GetOutput()->GetPixel({}), -7);
}

TEST(Not, ForegroundAndBackground)
{
  const auto configure = [](auto & filter, Random & random) {
    filter.GetFunctor().SetForegroundValue(random.Integer(-9, 9)); // The filter's own setter prints.
    filter.SetBackgroundValue(random.Integer(-9, 9));
  };
  EXPECT_TRUE((MatchesItk<itk::NotImageFilter<Shorts3D, Shorts3D>>(configure, ExactlyAtExtremes)));
}

TEST(Clamp, Bounds)
{
  const auto configure = [](auto & filter, Random & random) {
    const auto [lower, upper] = PickBounds(filter, random);
    filter.SetBounds(lower, upper);
  };
  EXPECT_TRUE((MatchesItk<itk::ClampImageFilter<Floats3D, Floats3D>>(configure, ExactlyAtExtremes)));
  EXPECT_TRUE((MatchesItk<itk::ClampImageFilter<Floats2D, Bytes2D>>(Within(-100, 400), Exactly)));
  EXPECT_TRUE((MatchesItk<itk::ClampImageFilter<Volume<long>, Shorts3D>>(KeepDefaults, ExactlyAtExtremes)));
}

TEST(Threshold, Bounds)
{
  const auto configure = [](auto & filter, Random & random) {
    const auto [lower, upper] = PickBounds(filter, random);
    filter.ThresholdOutside(lower, upper);
    filter.SetOutsideValue(random.Integer(0, 255));
  };
  EXPECT_TRUE(MatchesItk<itk::ThresholdImageFilter<Floats3D>>(configure, ExactlyAtExtremes));
  EXPECT_TRUE(MatchesItk<itk::ThresholdImageFilter<Bytes2D>>(configure, ExactlyAtExtremes));
}

template <typename TFilter>
std::vector<double>
CountsOf(TFilter & filter)
{
  return { static_cast<double>(filter.GetUnderflowCount()), static_cast<double>(filter.GetOverflowCount()) };
}

constexpr auto SetShiftAndScale = [](auto & filter, Random & random) {
  filter.SetShift(random.Real(-100, 100));
  filter.SetScale(random.Pick<double>({ 0.1, -2.5, 1e33 }));
};

TEST(ShiftScale, CountsWhatItClipsOnEachKindOfDevice)
{
  using Filter = itk::ShiftScaleImageFilter<Floats3D, Floats3D>;
  ForEachKindOfDevice([] { EXPECT_TRUE(MatchesItk<Filter>(SetShiftAndScale, ExactlyAtExtremes, CountsOf<Filter>)); });
}

TEST(ShiftScale, Integers)
{
  using Filter = itk::ShiftScaleImageFilter<Shorts2D, Shorts2D>;
  EXPECT_TRUE(MatchesItk<Filter>(SetShiftAndScale, ExactlyAtExtremes, CountsOf<Filter>));
}

template <typename TFilter>
std::vector<double>
MappingOf(TFilter & filter)
{
  return { static_cast<double>(filter.GetInputMinimum()),
           static_cast<double>(filter.GetInputMaximum()),
           filter.GetScale(),
           filter.GetShift(),
           static_cast<double>(filter.GetFunctor()(filter.GetInputMaximum())) };
}

constexpr auto SetOutputRange = [](auto & filter, Random & random) {
  filter.SetOutputMinimum(random.Real(0, 100));
  filter.SetOutputMaximum(random.Real(100, 255));
};

template <typename TFilter, typename TConfigure>
testing::AssertionResult
RescalesAsItk(const TConfigure & configure)
{
  const ParityOptions options{ 9,    8000, { Pattern::Noise, Pattern::Patches, Pattern::Constant, Pattern::Patches },
                               true, {},   0,
                               0 };
  return MatchesItk<TFilter>(configure, options, MappingOf<TFilter>);
}

TEST(RescaleIntensity, PixelsAndResults)
{
  using itk::RescaleIntensityImageFilter;
  EXPECT_TRUE(RescalesAsItk<RescaleIntensityImageFilter<Floats3D>>(SetOutputRange));
  EXPECT_TRUE(RescalesAsItk<RescaleIntensityImageFilter<Floats3D>>(KeepDefaults));
  EXPECT_TRUE(RescalesAsItk<RescaleIntensityImageFilter<Floats3D>>(Within(0, 0)));
  EXPECT_TRUE((RescalesAsItk<RescaleIntensityImageFilter<itk::Image<float, 4>>>(SetOutputRange)));
  EXPECT_TRUE((RescalesAsItk<RescaleIntensityImageFilter<Floats2D, Bytes2D>>(SetOutputRange)));
  EXPECT_TRUE(RescalesAsItk<RescaleIntensityImageFilter<Shorts2D>>(KeepDefaults));
}

TEST(RescaleIntensity, RejectsACrossedRangeAsItkDoes)
{
  Random     random(1);
  const auto filter = NewDeviceFilter<itk::RescaleIntensityImageFilter<Floats3D>>();
  filter->SetInput(MakeImage<Floats3D>({ {}, { 4, 4, 4 } }, Pattern::Noise, random));
  filter->SetOutputMinimum(2);
  filter->SetOutputMaximum(1);
  EXPECT_THAT([&] { filter->Update(); },
              testing::ThrowsMessage<itk::ExceptionObject>(testing::HasSubstr("cannot be greater")));
}

template <typename TFilter, typename TConfigure>
void
ExpectItksResultsInEitherMode(const TConfigure & configure, std::vector<double> (*measure)(TFilter &))
{
  Random     random(1);
  const auto ours = NewDeviceFilter<TFilter>();
  const auto theirs = NewItkFilter<TFilter>();
  for (const Mode mode : { Mode::Device, Mode::Off, Mode::Device })
  {
    const auto       input = MakeImage<Floats3D>({ {}, { 9, 9, 9 } }, Pattern::Noise, random);
    const ScopedMode scope(mode);
    for (const auto & filter : { ours, theirs })
    {
      filter->SetInput(input);
      configure(*filter);
      filter->Update();
    }
    EXPECT_EQ(measure(*ours), measure(*theirs));
  }
}

TEST(Getters, FollowTheLastRunAcrossFallbacks)
{
  using Rescale = itk::RescaleIntensityImageFilter<Floats3D>;
  using ShiftScale = itk::ShiftScaleImageFilter<Floats3D, Floats3D>;
  ExpectItksResultsInEitherMode([](Rescale &) {}, MappingOf<Rescale>);
  ExpectItksResultsInEitherMode([](ShiftScale & filter) { filter.SetScale(1e33); }, CountsOf<ShiftScale>);
}

TEST(IntensityWindowing, Windows)
{
  const auto configure = [](auto & filter, Random & random) {
    const auto [lower, upper] = PickBounds(filter, random);
    filter.SetWindowMinimum(lower);
    filter.SetWindowMaximum(lower == upper ? upper + 1 : upper);
    SetOutputRange(filter, random);
  };
  using Filter = itk::IntensityWindowingImageFilter<Floats3D>;
  EXPECT_TRUE(MatchesItk<Filter>(
    configure, Exactly, +[](Filter & filter) { return std::vector{ filter.GetScale(), filter.GetShift() }; }));
  EXPECT_TRUE((MatchesItk<itk::IntensityWindowingImageFilter<Floats3D, Bytes3D>>(configure, Exactly)));
  EXPECT_TRUE(MatchesItk<itk::IntensityWindowingImageFilter<Shorts2D>>(configure, Exactly));
}

TEST(Normalize, Pixels)
{
  const ParityOptions options{ 6, 0, { Pattern::Noise, Pattern::Patches }, true, { { 5, -3, 2 }, { 33, 17, 9 } } };
  EXPECT_TRUE((MatchesItk<itk::NormalizeImageFilter<Floats3D, Floats3D>>(KeepDefaults, options)));
  EXPECT_TRUE((MatchesItk<itk::NormalizeImageFilter<Shorts3D, Doubles3D>>(KeepDefaults, options)));
}

TEST(Sigmoid, EveryParameter)
{
  const auto configure = [](auto & filter, Random & random) {
    filter.SetAlpha(random.Pick<double>({ -3e5, 0.5, 20, 1e4 }));
    filter.SetBeta(filter.GetInput()->GetBufferPointer()[0]);
    SetOutputRange(filter, random);
  };
  EXPECT_TRUE((MatchesItk<itk::SigmoidImageFilter<Floats3D, Floats3D>>(configure, { 8, 20000 })));
  EXPECT_TRUE((MatchesItk<itk::SigmoidImageFilter<Floats3D, Floats3D>>(
    [](auto & filter, Random &) { filter.SetAlpha(0); }, { 2, 5000, { Pattern::Extremes } })));
  EXPECT_TRUE((MatchesItk<itk::SigmoidImageFilter<Bytes2D, Bytes2D>>(configure, { 8, 20000 })));
}
} // namespace
} // namespace itkcl::test
