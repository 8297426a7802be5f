#include "Parity.h"

#include "itkCLMedianImageFilter.h"
#include "itkcl/Settings.h"

namespace itkcl::test
{
namespace
{
template <typename TImage>
using Median = itk::MedianImageFilter<TImage, TImage>;

template <typename TImage>
testing::AssertionResult
MatchesAtRadius(const typename TImage::SizeType & radius, std::int64_t mostPixels = 20000)
{
  ParityOptions options;
  options.trials = 3;
  options.mostPixels = mostPixels;
  options.patterns.push_back(Pattern::Extremes);
  return MatchesItk<Median<TImage>>([&](auto & filter, Random &) { filter.SetRadius(radius); }, options)
         << " at radius " << radius;
}

TEST(Median, SmallWindowsOfEveryType)
{
  ForEachImageType([](auto * image) {
    using Image = std::remove_pointer_t<decltype(image)>;
    EXPECT_TRUE(MatchesAtRadius<Image>(Image::SizeType::Filled(1)));
  });
}

TEST(Median, MediumWindowsOfEveryType)
{
  ForEachImageType([](auto * image) {
    using Image = std::remove_pointer_t<decltype(image)>;
    EXPECT_TRUE(MatchesAtRadius<Image>(Image::SizeType::Filled(Image::ImageDimension == 2 ? 7 : 3), 6000));
  });
}

TEST(Median, WindowsLargerThanTheImage)
{
  ForEachImageType([](auto * image) {
    using Image = std::remove_pointer_t<decltype(image)>;
    EXPECT_TRUE(MatchesAtRadius<Image>(Image::SizeType::Filled(Image::ImageDimension == 2 ? 50 : 11), 300));
  });
}

TEST(Median, LargestNetworks)
{
  EXPECT_TRUE(MatchesAtRadius<Shorts3D>({ 2, 2, 2 }));
  EXPECT_TRUE(MatchesAtRadius<Floats2D>({ 5, 5 }));
}

TEST(Median, UnevenRadii)
{
  for (const itk::Size<3> & radius : std::vector<itk::Size<3>>{
         { 0, 0, 0 }, { 2, 1, 0 }, { 0, 0, 3 }, { 1, 6, 2 }, { 70, 0, 0 }, { 0, 30, 2 }, { 1, 40, 40 } })
  {
    EXPECT_TRUE(MatchesAtRadius<Shorts3D>(radius, 2500));
  }
}

TEST(Median, EachKindOfDevice)
{
  ForEachKindOfDevice([] {
    EXPECT_TRUE(MatchesAtRadius<Shorts3D>({ 1, 1, 1 }));
    EXPECT_TRUE(MatchesAtRadius<Bytes2D>({ 2, 2 }));
    EXPECT_TRUE(MatchesAtRadius<Floats2D>({ 8, 6 }, 6000));
  });
}

TEST(Median, RankingOfAnImageThatFillsAGpu)
{
  const ScopedDevices scope(Masked([](Device & device) {
    device.type = DeviceType::GPU;
    device.computeUnits = 1;
  }));
  ParityOptions       options{ 1, 0, { Pattern::Noise }, false, { {}, { 31, 45, 47 } } };
  EXPECT_TRUE(MatchesItk<Median<Shorts3D>>([](auto & filter, Random &) { filter.SetRadius(3); }, options));
  options.region.size = { 190, 127, 1 };
  EXPECT_TRUE(MatchesItk<Median<Shorts2D>>([](auto & filter, Random &) { filter.SetRadius(6); }, options));
}

TEST(Median, RankingTakesSeveralBatchesWhenMemoryIsShort)
{
  Random           random(1);
  const auto       input = MakeImage<Shorts2D>({ {}, { 1000, 830, 1 } }, Pattern::Noise, random);
  const ScopedMode mode(Mode::Device);
  const auto       launchesUnder = [&](std::uint64_t limit, Median<Shorts2D> & median) {
    const std::uint64_t before = TheQueue().GetCounters().launches;
    SetMemoryLimit(limit);
    median.SetInput(input);
    median.SetRadius(8);
    median.Update();
    return TheQueue().GetCounters().launches - before;
  };
  const auto limited = NewDeviceFilter<Median<Shorts2D>>();
  const auto unlimited = NewDeviceFilter<Median<Shorts2D>>();
  const auto launches = launchesUnder(48 << 20, *limited);
  EXPECT_LT(launchesUnder(0, *unlimited), launches);
  EXPECT_TRUE(SamePixels(limited->GetOutput(), unlimited->GetOutput()));
}

TEST(Median, CastsToAnotherType)
{
  Random     random(1);
  const auto input = MakeImage<Floats3D>({ {}, { 300, 300, 50 } }, Pattern::Noise, random); // Several slabs.
  const auto ours = itk::CLMedianImageFilter<Floats3D, itk::Image<int, 3>>::New();
  const auto theirs = itk::MedianImageFilter<Floats3D, itk::Image<int, 3>>::New();
  for (auto * filter : { static_cast<decltype(theirs.get())>(ours.get()), theirs.get() })
  {
    filter->SetInput(input);
    filter->SetRadius({ 0, 0, 1 });
    filter->Update();
  }
  EXPECT_TRUE(ours->RanOnDevice());
  EXPECT_TRUE(SamePixels(ours->GetOutput(), theirs->GetOutput()));
}

TEST(Median, SortsANaNAboveInfinity)
{
  Random     random(1);
  const auto input = MakeImage<Floats2D>({ {}, { 5, 64, 1 } }, Pattern::Constant, random);
  for (std::ptrdiff_t row = 0; row < 64; ++row)
  {
    std::copy_n(std::array<float, 5>{ 1, NAN, INFINITY, 2, 3 }.begin(), 5, input->GetBufferPointer() + 5 * row);
  }
  const ScopedMode mode(Mode::Device);
  for (const itk::SizeValueType height : { 0, 30, 5000 }) // One for each algorithm.
  {
    const auto median = NewDeviceFilter<Median<Floats2D>>();
    median->SetInput(input);
    median->SetRadius({ 1, height });
    median->Update();
    const float * pixels = median->GetOutput()->GetBufferPointer();
    EXPECT_EQ(std::vector(pixels, pixels + 5), (std::vector<float>{ 1, INFINITY, INFINITY, 3, 3 }));
  }
}
} // namespace
} // namespace itkcl::test
