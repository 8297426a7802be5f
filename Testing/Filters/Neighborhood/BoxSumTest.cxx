#include "Parity.h"

#include "itkBinaryMedianImageFilter.h"
#include "itkBoxMeanImageFilter.h"
#include "itkMeanImageFilter.h"
#include "itkRGBPixel.h"
#include "itkVectorImage.h"
#include "itkVotingBinaryHoleFillingImageFilter.h"
#include "itkcl/Settings.h"

#include <gmock/gmock.h>

namespace itkcl::test
{
namespace
{
template <typename TImage, typename TOutput = TImage>
using Mean = itk::MeanImageFilter<TImage, TOutput>;
template <typename TImage>
using BoxMean = itk::BoxMeanImageFilter<TImage, TImage>;
using HoleFilling = itk::VotingBinaryHoleFillingImageFilter<Bytes3D, Bytes3D>;

template <typename TFilter>
void
SetRadius(TFilter & filter, const Extent & radius)
{
  filter.SetRadius(ToItkRegion<TFilter::InputImageDimension>({ {}, radius }).GetSize());
}

template <typename TFilter>
testing::AssertionResult
MatchesAt(const Extent & radius, const ParityOptions & options = { 4, 10000 })
{
  return MatchesItk<TFilter>([&](TFilter & filter, Random &) { SetRadius(filter, radius); }, options)
         << " at radius " << testing::PrintToString(radius);
}

ParityOptions
On(const Extent & size, int trials = 2)
{
  ParityOptions options{ trials };
  options.region = { { 5, -3, size[2] > 1 ? 2 : 0 }, size };
  return options;
}

/** Half is foreground, and a little is neither that nor background. */
template <typename TFilter>
void
SetUpVote(TFilter & filter, const Region & region, Pattern pattern, Random & random)
{
  const auto mask = MakeImage<typename TFilter::InputImageType>(region, pattern, random);
  auto *     pixels = mask->GetBufferPointer();
  std::transform(pixels, pixels + region.Count(), pixels, [](auto value) {
    const int choice = std::abs(static_cast<int>(value) % 8);
    return choice < 4 ? 200 : (choice < 7 ? 3 : 9);
  });
  filter.SetInput(mask);
  filter.SetForegroundValue(200);
  filter.SetBackgroundValue(3);
}

testing::AssertionResult
FillsHolesAsItk(const Extent & radius, const ParityOptions & options)
{
  const auto setUp = [&](HoleFilling & filter, const Region & region, Pattern pattern, Random & random) {
    SetUpVote(filter, region, pattern, random);
    SetRadius(filter, radius);
    filter.SetMajorityThreshold(random.Integer(0, 3));
  };
  return MatchesItkWith<HoleFilling>(setUp, options, [](HoleFilling & filter) {
    return std::vector<double>{ static_cast<double>(filter.GetNumberOfPixelsChanged()),
                                static_cast<double>(filter.GetBirthThreshold()) };
  });
}

TEST(Mean, EveryType)
{
  const ParityOptions options{ 3, 10000, { Pattern::Noise, Pattern::Patches, Pattern::Constant } };
  ForEachImageType(
    [&](auto * image) { EXPECT_TRUE(MatchesAt<Mean<std::remove_pointer_t<decltype(image)>>>({ 2, 2, 2 }, options)); });
}

TEST(Mean, BetweenIntegersAndReals)
{
  ParityOptions options{ 4, 10000 };
  options.tolerance = 0;
  EXPECT_TRUE((MatchesAt<Mean<Shorts2D, Floats2D>>({ 2, 2, 0 }, options)));
  EXPECT_TRUE((MatchesAt<Mean<Floats2D, Shorts2D>>({ 2, 2, 0 }, options)));
}

TEST(Mean, UnevenAndLargeRadii)
{
  for (const Extent & radius : std::vector<Extent>{ { 0, 0, 0 }, { 3, 0, 1 }, { 0, 4, 4 }, { 5, 5, 5 }, { 9, 1, 8 } })
  {
    EXPECT_TRUE(MatchesAt<Mean<Shorts3D>>(radius, { 3, 4000 }));
  }
  EXPECT_TRUE(MatchesAt<Mean<Floats2D>>({ 1, 1, 0 }, On({ 700, 9, 1 })));
  EXPECT_TRUE(MatchesAt<Mean<Floats2D>>({ 150, 8, 0 }, On({ 401, 5, 1 })));
}

TEST(Mean, ExtremesNeitherOverflowNorSpread)
{
  const ParityOptions options{ 3, 5000, { Pattern::Extremes } };
  EXPECT_TRUE(MatchesAt<Mean<Floats2D>>({ 1, 1, 0 }, options));
  EXPECT_TRUE((MatchesAt<Mean<itk::Image<std::uint32_t, 3>>>({ 2, 2, 2 }, options)));
  EXPECT_TRUE((MatchesAt<Mean<itk::Image<std::int64_t, 3>>>({ 2, 2, 2 }, options)));

  // The sum of this box is beyond an int.
  Random     random(1);
  const auto input = MakeImage<itk::Image<std::uint16_t, 2>>({ {}, { 3, 2, 1 } }, Pattern::Constant, random);
  input->FillBuffer(65535);
  const auto mean = NewDeviceFilter<Mean<itk::Image<std::uint16_t, 2>>>();
  mean->SetInput(input);
  mean->SetRadius(130);
  mean->Update();
  EXPECT_TRUE(StageOf(mean).RanOnDevice());
  EXPECT_TRUE(SamePixels(mean->GetOutput(), input.get()));
}

TEST(Mean, PixelsWithComponents)
{
  EXPECT_TRUE((MatchesAt<Mean<itk::Image<itk::RGBPixel<std::uint8_t>, 2>>>({ 2, 2, 0 })));
  EXPECT_TRUE((MatchesAt<Mean<itk::VectorImage<float, 3>>>({ 2, 2, 2 })));
}

TEST(Mean, EachKindOfDevice)
{
  ForEachKindOfDevice([] {
    EXPECT_TRUE(MatchesAt<Mean<Floats3D>>({ 2, 2, 2 }, On({ 70, 9, 6 })));
    EXPECT_TRUE(MatchesAt<BoxMean<Floats3D>>({ 20, 9, 8 }, On({ 70, 21, 18 })));
  });
}

TEST(Mean, RefusesAnAbsurdRadiusAtOnce)
{
  Random     random(1);
  const auto mean = NewDeviceFilter<Mean<Floats2D>>();
  mean->SetInput(MakeImage<Floats2D>({ {}, { 9, 9, 1 } }, Pattern::Noise, random));
  mean->SetRadius(1000000000);
  const ScopedMode mode(Mode::Device);
  EXPECT_THAT([&] { mean->Update(); }, testing::ThrowsMessage<itk::ExceptionObject>(testing::HasSubstr("radius")));
}

TEST(BoxMean, Types)
{
  const ParityOptions options{
    4, 0, { Pattern::Noise, Pattern::Patches, Pattern::Constant }, true, { {}, { 37, 18, 9 } }
  };
  EXPECT_TRUE(MatchesAt<BoxMean<Shorts3D>>({ 1, 2, 3 }, options));
  EXPECT_TRUE(MatchesAt<BoxMean<Doubles3D>>({ 1, 2, 3 }, options));
  EXPECT_TRUE((MatchesAt<BoxMean<itk::Image<std::int32_t, 3>>>({ 1, 2, 3 }, options)));
  EXPECT_TRUE(MatchesAt<BoxMean<Bytes2D>>({ 10, 10, 0 }, On({ 300, 41, 1 }, 3)));
}

TEST(BoxMean, BoxesLargerThanTheImage)
{
  EXPECT_TRUE(MatchesAt<BoxMean<Bytes2D>>({ 1000000, 1000000, 0 }, On({ 33, 17, 1 })));
  EXPECT_TRUE(MatchesAt<BoxMean<Bytes2D>>({ 3, 3, 0 }, On({ 2, 1, 1 })));
  EXPECT_TRUE(MatchesAt<BoxMean<Bytes2D>>({ 700, 9, 0 }, On({ 1201, 37, 1 })));
}

TEST(BinaryMedian, MatchesItk)
{
  const auto at = [](const Extent & radius) {
    return [=](auto & filter, const Region & region, Pattern pattern, Random & random) {
      SetUpVote(filter, region, pattern, random);
      SetRadius(filter, radius);
    };
  };
  EXPECT_TRUE((MatchesItkWith<itk::BinaryMedianImageFilter<Shorts3D, Shorts3D>>(at({ 1, 2, 1 }), { 4, 10000 })));
  EXPECT_TRUE((MatchesItkWith<itk::BinaryMedianImageFilter<Doubles2D, Bytes2D>>(at({ 8, 3, 0 }), { 4, 10000 })));
}

TEST(VotingBinaryHoleFilling, MatchesItkAndCountsTheChanges)
{
  EXPECT_TRUE(FillsHolesAsItk({ 1, 5, 6 }, { 3, 3000 }));
  ForEachKindOfDevice([] { EXPECT_TRUE(FillsHolesAsItk({ 1, 1, 1 }, On({ 70, 19, 9 }, 3))); });
}

TEST(VotingBinaryHoleFilling, CountsUnderAMemoryLimitAndAfterAFallback)
{
  const auto filter = NewDeviceFilter<HoleFilling>();
  const auto countIn = [&](Mode mode) {
    const ScopedMode scope(mode);
    filter->Modified();
    filter->Update();
    return filter->GetNumberOfPixelsChanged();
  };
  Random random(1);
  SetUpVote(*filter, { {}, { 40, 30, 60 } }, Pattern::Noise, random);
  SetRadius(*filter, { 1, 5, 6 });
  const auto unlimited = countIn(Mode::Device);
  EXPECT_GT(unlimited, 0U);

  // The image fits, but not the sums between the passes.
  const auto limit = GetMemoryLimit();
  SetMemoryLimit(300 << 10);
  EXPECT_NO_THROW(EXPECT_EQ(countIn(Mode::Device), unlimited));
  SetMemoryLimit(limit);

  filter->SetMajorityThreshold(1000);
  EXPECT_EQ(countIn(Mode::Off), 0U);
}
} // namespace
} // namespace itkcl::test
