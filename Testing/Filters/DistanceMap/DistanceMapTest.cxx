#include "Parity.h"

#include "itkSignedMaurerDistanceMapImageFilter.h"
#include "itkcl/Settings.h"

namespace itkcl::test
{
namespace
{
template <typename TImage, typename TDistance = float>
using Maurer = itk::SignedMaurerDistanceMapImageFilter<TImage, itk::Image<TDistance, TImage::ImageDimension>>;

/** Balls of 1 on 0 or the reverse, from one pixel to most of the image, so that lines meet few sites, many or none. */
template <typename TImage>
typename TImage::Pointer
MakeBalls(const Extent & size, int count, Random & random)
{
  const auto image = MakeImage<TImage>({ { 5, -3, 0 }, size }, Pattern::Constant, random);
  RandomizeGeometry(*image, random);
  const bool isInverted = random.Flip();
  image->FillBuffer(isInverted);
  for (int ball = 0; ball < count; ++ball)
  {
    const Extent centre{ random.Integer(0, size[0] - 1),
                         random.Integer(0, size[1] - 1),
                         random.Integer(0, size[2] - 1) };
    const auto   radius = random.Pick<std::int64_t>({ 0, 0, 2, 5, 17 });
    const Region box = Region{ centre, { 1, 1, 1 } }.Padded({ radius, radius, radius }).Cropped({ {}, size });
    for (std::int64_t i = 0; i < Product(box.size); ++i)
    {
      const Extent at{ box.index[0] + i % box.size[0],
                       box.index[1] + i / box.size[0] % box.size[1],
                       box.index[2] + i / box.size[0] / box.size[1] };
      if (std::hypot(at[0] - centre[0], at[1] - centre[1], at[2] - centre[2]) <= static_cast<double>(radius))
      {
        image->GetBufferPointer()[Region{ {}, size }.BeginOf({ at, {} })] = !isInverted;
      }
    }
  }
  return image;
}

/** Stricter than the harness: the sign of a zero counts too. The bits of `settings` are the filter's three switches. */
template <typename TFilter>
testing::AssertionResult
HasItksBits(const typename TFilter::InputImageType * input, int settings)
{
  const GuardedScope guarded;
  const auto         run = [&](const auto & filter, Mode mode) {
    const ScopedMode scope(mode);
    filter->SetInput(input);
    filter->SetSquaredDistance((settings & 1) != 0);
    filter->SetInsideIsPositive((settings & 2) != 0);
    filter->SetUseImageSpacing((settings & 4) == 0);
    filter->Update();
    const HostImage output = ViewOf(*filter->GetOutput());
    return std::string(static_cast<const char *>(output.pixels), output.region.Count() * TraitsOf(output.type).bytes);
  };
  return testing::AssertionResult(run(NewDeviceFilter<TFilter>(), Mode::Device) ==
                                  run(NewItkFilter<TFilter>(), Mode::Off))
         << "with settings " << settings << " at size " << input->GetBufferedRegion().GetSize();
}

TEST(DistanceMap, EveryTypeAndBackground)
{
  ParityOptions options;
  options.patterns = { Pattern::Patches, Pattern::Extremes, Pattern::Noise };
  ForEachImageType([&](auto * image) {
    const auto configure = [](auto & filter, Random & random) {
      filter.SetBackgroundValue(filter.GetInput()->GetBufferPointer()[0]);
      filter.SetSquaredDistance(random.Flip());
      filter.SetInsideIsPositive(random.Flip());
      filter.SetUseImageSpacing(random.Flip());
    };
    EXPECT_TRUE(MatchesItk<Maurer<std::remove_pointer_t<decltype(image)>>>(configure, options));
  });
}

TEST(DistanceMap, EveryBitWithEverySetting)
{
  Random random(1);
  for (int settings = 0; settings < 8; ++settings)
  {
    for (const int balls : { 0, 1, 12, 150 })
    {
      const auto volume = MakeBalls<Bytes3D>({ 35, 70, 67 }, balls, random);
      EXPECT_TRUE(HasItksBits<Maurer<Bytes3D>>(volume, settings));
      const auto slice = MakeBalls<Bytes2D>({ 131, 300, 1 }, balls, random);
      EXPECT_TRUE(HasItksBits<Maurer<Bytes2D>>(slice, settings));
      EXPECT_TRUE((HasItksBits<Maurer<Bytes2D, double>>(slice, settings)));
    }
  }
}

TEST(DistanceMap, LongAndShortAxes)
{
  Random random(2);
  // Beyond 4096 pixels, float no longer holds every squared distance.
  for (const std::int64_t length : { 1, 2, 32, 1023, 1024, 1025, 1201, 9000 })
  {
    for (const Extent & size : { Extent{ length, 37, 1 }, Extent{ 37, length, 1 } })
    {
      EXPECT_TRUE(HasItksBits<Maurer<Bytes2D>>(MakeBalls<Bytes2D>(size, 3, random), 0));
    }
    for (const Extent & size : { Extent{ length, 2, 3 }, Extent{ 3, length, 1 }, Extent{ 2, 1, length } })
    {
      EXPECT_TRUE(HasItksBits<Maurer<Bytes3D>>(MakeBalls<Bytes3D>(size, 3, random), 0));
    }
  }
}

TEST(DistanceMap, EachKindOfDevice)
{
  ForEachKindOfDevice([] {
    Random random(3);
    EXPECT_TRUE(HasItksBits<Maurer<Bytes3D>>(MakeBalls<Bytes3D>({ 65, 40, 33 }, 20, random), 0));
  });
}

TEST(DistanceMap, LinesInSegments)
{
  const ScopedDevices scope(Masked([](Device & device) {
    device.type = DeviceType::GPU;
    device.computeUnits = 100;
  }));
  Random              random(6);
  for (const int balls : { 0, 1, 3, 40, 2000 })
  {
    for (const Extent & size : { Extent{ 45, 130, 1 }, Extent{ 301, 2500, 1 }, Extent{ 5, 3, 20000 } })
    {
      EXPECT_TRUE(HasItksBits<Maurer<Bytes3D>>(MakeBalls<Bytes3D>(size, balls, random), 0));
    }
  }

  // Steps along y vanish in the rounding of the distances along x, so ITK's walk stops short of the nearest site.
  const auto flattened = MakeBalls<Bytes2D>({ 200, 1000, 1 }, 0, random);
  flattened->SetSpacing(itk::MakeVector(7.0, 0.01));
  flattened->FillBuffer(0);
  for (std::int64_t y = 0; y < 1000; ++y)
  {
    flattened->GetBufferPointer()[200 * y] = y % 100 < 50;
  }
  EXPECT_TRUE(HasItksBits<Maurer<Bytes2D>>(flattened, 1));
}

TEST(DistanceMap, LargeSlice)
{
  Random random(4);
  EXPECT_TRUE(HasItksBits<Maurer<Bytes2D>>(MakeBalls<Bytes2D>({ 2100, 2100, 1 }, 300, random), 0));
}

TEST(DistanceMap, LeavesAVanishingSpacingToItk)
{
  Random     random(5);
  const auto input = MakeBalls<Bytes2D>({ 20, 20, 1 }, 2, random);
  input->SetSpacing(itk::MakeVector(1e-30, 1.0));
  const ScopedMode mode(Mode::Auto);
  const auto       filter = NewDeviceFilter<Maurer<Bytes2D>>();
  filter->SetInput(input);
  filter->Update();
  EXPECT_FALSE(StageOf(filter).RanOnDevice());
}
} // namespace
} // namespace itkcl::test
