#include "Parity.h"

#include "itkBinaryThresholdImageFilter.h"
#include "itkOtsuThresholdImageFilter.h"
#include "itkcl/Settings.h"

#include <gmock/gmock.h>

namespace itkcl::test
{
namespace
{
template <typename TImage>
using BinaryThreshold = itk::BinaryThresholdImageFilter<TImage, MaskFor<TImage>>;

template <typename TImage>
using Otsu = itk::OtsuThresholdImageFilter<TImage, MaskFor<TImage>, MaskFor<TImage>>;

template <typename TImage>
std::vector<double>
ThresholdOf(Otsu<TImage> & filter)
{
  return { static_cast<double>(filter.GetThreshold()) };
}

TEST(BinaryThreshold, EveryType)
{
  ForEachImageType([](auto * image) {
    const auto configure = [](auto & filter, Random & random) {
      // Bounds that are pixels show whether they are inclusive.
      const auto * pixels = filter.GetInput()->GetBufferPointer();
      const auto   last = static_cast<std::int64_t>(filter.GetInput()->GetBufferedRegion().GetNumberOfPixels()) - 1;
      const auto [lower, upper] = std::minmax(pixels[0], pixels[random.Integer(0, last)]);
      filter.SetLowerThreshold(lower);
      filter.SetUpperThreshold(upper);
      filter.SetInsideValue(random.Integer(0, 255));
      filter.SetOutsideValue(random.Integer(0, 255));
    };
    const ParityOptions options{ 9, 40000, { Pattern::Noise, Pattern::Patches, Pattern::Extremes, Pattern::Noise } };
    EXPECT_TRUE(MatchesItk<BinaryThreshold<std::remove_pointer_t<decltype(image)>>>(configure, options));
  });
}

TEST(BinaryThreshold, InPlace)
{
  const auto configure = [](auto & filter, Random &) {
    filter.InPlaceOn();
    filter.SetUpperThreshold(100);
  };
  EXPECT_TRUE(
    MatchesItk<BinaryThreshold<Bytes3D>>(configure, { 2, 0, { Pattern::Noise }, false, { {}, { 300, 301, 30 } } }));
}

TEST(BinaryThreshold, RejectsCrossedBoundsAsItkDoes)
{
  Random     random(1);
  const auto threshold = NewDeviceFilter<BinaryThreshold<Shorts2D>>();
  threshold->SetInput(MakeImage<Shorts2D>({ {}, { 9, 9, 1 } }, Pattern::Noise, random));
  threshold->SetLowerThreshold(2);
  threshold->SetUpperThreshold(1);
  EXPECT_THAT([&] { threshold->Update(); },
              testing::ThrowsMessage<itk::ExceptionObject>(testing::HasSubstr("Lower threshold cannot be greater")));
}

TEST(OtsuThreshold, EveryTypeAndParameter)
{
  ForEachImageType([](auto * image) {
    using Image = std::remove_pointer_t<decltype(image)>;
    const auto configure = [](auto & filter, Random & random) {
      filter.SetNumberOfHistogramBins(random.Pick<unsigned int>({ 2, 100, 256, 256, 20000 }));
      filter.SetAutoMinimumMaximum(sizeof(typename Image::PixelType) > 2 || random.Flip());
      filter.SetReturnBinMidpoint(random.Flip());
      filter.SetInsideValue(random.Integer(0, 255));
      filter.SetOutsideValue(random.Integer(0, 255));
    };
    EXPECT_TRUE(MatchesItk<Otsu<Image>>(configure, { 6 }, ThresholdOf<Image>));
  });
}

TEST(OtsuThreshold, Masks)
{
  const auto configure = [](auto & filter, Random & random) {
    const auto mask = MakeImageLike<Bytes3D>(*filter.GetInput(), Pattern::Extremes, random);
    mask->GetBufferPointer()[0] = 1;
    filter.SetMaskImage(mask);
    filter.SetMaskValue(1);
    filter.SetMaskOutput(random.Flip());
    filter.SetOutsideValue(7);
  };
  EXPECT_TRUE(MatchesItk<Otsu<Floats3D>>(configure, { 12 }, ThresholdOf<Floats3D>));
}

TEST(OtsuThreshold, ConstantImages)
{
  const ParityOptions options{ 3, 5000, { Pattern::Constant } };
  EXPECT_TRUE(MatchesItk<Otsu<Shorts2D>>([](auto &, Random &) {}, options, ThresholdOf<Shorts2D>));
  EXPECT_TRUE(MatchesItk<Otsu<Floats2D>>([](auto &, Random &) {}, options, ThresholdOf<Floats2D>));
}

TEST(OtsuThreshold, CountsANaNAsItkDoes)
{
  // Only at the start does a NaN leave ITK's running minimum and maximum alone.
  const auto configure = [](auto & filter, Random &) {
    std::fill_n(const_cast<float *>(filter.GetInput()->GetBufferPointer()), 3000, NAN);
    filter.SetNumberOfWorkUnits(1);
  };
  EXPECT_TRUE(MatchesItk<Otsu<Floats2D>>(
    configure, { 2, 0, { Pattern::Noise }, false, { {}, { 100, 100, 1 } } }, ThresholdOf<Floats2D>));
}

TEST(OtsuThreshold, ReportsItksThresholdAfterAFallback)
{
  Random     random(1);
  const auto ours = NewDeviceFilter<Otsu<Shorts2D>>();
  const auto theirs = NewItkFilter<Otsu<Shorts2D>>();
  for (const Mode mode : { Mode::Device, Mode::Off, Mode::Device })
  {
    const auto input = MakeImage<Shorts2D>({ {}, { 30, 30, 1 } }, Pattern::Patches, random);
    theirs->SetInput(input);
    theirs->Update();
    const ScopedMode scope(mode);
    ours->SetInput(input);
    ours->Update();
    EXPECT_EQ(ours->GetThreshold(), theirs->GetThreshold());
  }
}
} // namespace
} // namespace itkcl::test
