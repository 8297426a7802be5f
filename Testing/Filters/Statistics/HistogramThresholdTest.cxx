#include "Parity.h"

#include "itkCLOtsuMultipleThresholdsBase.h"
#include "itkHuangThresholdImageFilter.h"
#include "itkIntermodesThresholdImageFilter.h"
#include "itkIsoDataThresholdImageFilter.h"
#include "itkKittlerIllingworthThresholdImageFilter.h"
#include "itkLiThresholdImageFilter.h"
#include "itkMaximumEntropyThresholdImageFilter.h"
#include "itkMomentsThresholdImageFilter.h"
#include "itkOtsuThresholdImageFilter.h"
#include "itkRenyiEntropyThresholdImageFilter.h"
#include "itkShanbhagThresholdImageFilter.h"
#include "itkTriangleThresholdImageFilter.h"
#include "itkYenThresholdImageFilter.h"
#include "itkcl/Settings.h"

#include <gmock/gmock.h>

namespace itkcl::test
{
namespace
{
template <typename TImage>
using Otsu = itk::OtsuThresholdImageFilter<TImage, MaskFor<TImage>, MaskFor<TImage>>;

template <typename TImage>
std::vector<double>
ThresholdOf(Otsu<TImage> & filter)
{
  return { static_cast<double>(filter.GetThreshold()) };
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

TEST(OtsuThreshold, FourDimensionsWithAMask)
{
  using Floats4D = itk::Image<float, 4>;
  const auto configure = [](auto & filter, Random & random) {
    const auto mask = MakeImageLike<MaskFor<Floats4D>>(*filter.GetInput(), Pattern::Extremes, random);
    std::fill_n(mask->GetBufferPointer(), 2, 255);
    filter.SetMaskImage(mask);
  };
  EXPECT_TRUE(MatchesItk<Otsu<Floats4D>>(configure, { 2, 5000 }, ThresholdOf<Floats4D>));
}

TEST(OtsuThreshold, RunsInPiecesWhenMemoryIsShort)
{
  Random     random(1);
  const auto input = MakeImage<Floats3D>({ {}, { 64, 64, 64 } }, Pattern::Noise, random);
  const auto ours = NewDeviceFilter<Otsu<Floats3D>>();
  const auto theirs = NewItkFilter<Otsu<Floats3D>>();
  SetMemoryLimit(400 << 10);
  for (const auto & filter : { ours, theirs })
  {
    filter->SetInput(input);
    filter->Update();
  }
  SetMemoryLimit(0);
  EXPECT_TRUE(StageOf(ours).RanOnDevice());
  EXPECT_TRUE(SamePixels(ours->GetOutput(), theirs->GetOutput()));
}

/** Two overlapping bells, which every calculator takes. */
template <typename TImage>
void
GiveTwoModes(const TImage & image, Random & random)
{
  using Pixel = typename TImage::PixelType;
  std::generate_n(const_cast<Pixel *>(image.GetBufferPointer()), image.GetPixelContainer()->Size(), [&] {
    return static_cast<Pixel>((random.Integer(0, 2) == 0 ? 110 : 10) + random.Real(0, 40) + random.Real(0, 40) +
                              random.Real(0, 40));
  });
}

template <typename TFilter>
std::vector<double>
ThresholdOfAny(TFilter & filter)
{
  return { static_cast<double>(filter.GetThreshold()) };
}

template <template <typename, typename, typename> typename... TFilters>
void
ExpectItksThresholds()
{
  const auto configure = [](auto & filter, Random & random) {
    GiveTwoModes(*filter.GetInput(), random);
    filter.SetNumberOfHistogramBins(random.Pick<unsigned int>({ 64, 256 }));
    filter.SetMaskImage(random.Flip() ? MakeImageLike<Bytes3D>(*filter.GetInput(), Pattern::Extremes, random)
                                      : nullptr);
    filter.SetMaskValue(0);
    filter.SetMaskOutput(false);
  };
  const ParityOptions options{ 4, 0, { Pattern::Noise }, true, { { 5, -3, 2 }, { 33, 20, 17 } } };
  const auto          expect = [&](auto * type) {
    using Filter = std::remove_pointer_t<decltype(type)>;
    EXPECT_TRUE(MatchesItk<Filter>(configure, options, ThresholdOfAny<Filter>));
  };
  (expect(static_cast<TFilters<Floats3D, Bytes3D, Bytes3D> *>(nullptr)), ...);
}

TEST(HistogramThresholds, EveryCalculator)
{
  ExpectItksThresholds<itk::HuangThresholdImageFilter,
                       itk::IntermodesThresholdImageFilter,
                       itk::IsoDataThresholdImageFilter,
                       itk::KittlerIllingworthThresholdImageFilter,
                       itk::LiThresholdImageFilter,
                       itk::MaximumEntropyThresholdImageFilter,
                       itk::MomentsThresholdImageFilter,
                       itk::RenyiEntropyThresholdImageFilter,
                       itk::ShanbhagThresholdImageFilter,
                       itk::TriangleThresholdImageFilter,
                       itk::YenThresholdImageFilter>();
}

TEST(HistogramThresholds, IntermodesGetsItsParameters)
{
  using Intermodes = itk::IntermodesThresholdImageFilter<Floats3D, Bytes3D>;
  const auto configure = [](auto & filter, Random & random) {
    GiveTwoModes(*filter.GetInput(), random);
    filter.UseInterModeOff();
  };
  const Region region{ {}, { 33, 20, 17 } };
  EXPECT_TRUE(
    MatchesItk<Intermodes>(configure, { 2, 0, { Pattern::Noise }, false, region }, ThresholdOfAny<Intermodes>));

  Random     random(1);
  const auto filter = NewDeviceFilter<Intermodes>();
  filter->SetInput(MakeImage<Floats3D>(region, Pattern::Noise, random));
  filter->SetMaximumSmoothingIterations(1);
  EXPECT_THAT([&] { filter->Update(); },
              testing::ThrowsMessage<itk::ExceptionObject>(testing::HasSubstr("Exceeded maximum iterations")));
}

template <typename TInputImage, typename TOutputImage>
testing::AssertionResult
MatchesOtsuMultiple()
{
  using Filter = itk::CLOtsuMultipleThresholdsBase<TInputImage, TOutputImage>;
  const auto configure = [](Filter & filter, Random & random) {
    filter.SetNumberOfThresholds(random.Integer(1, 3));
    filter.SetNumberOfHistogramBins(random.Pick<unsigned int>({ 4, 37, 64 }));
    filter.SetLabelOffset(random.Pick<int>({ 0, 1, 254 }));
    filter.SetValleyEmphasis(random.Flip());
    filter.SetReturnBinMidpoint(random.Flip());
  };
  const ParityOptions options{ 9,    20000, { Pattern::Noise, Pattern::Patches, Pattern::Noise, Pattern::Constant },
                               true, {},    0,
                               0 };
  return MatchesItk<Filter>(configure, options, +[](Filter & filter) { return filter.GetThresholds(); });
}

TEST(OtsuMultipleThresholds, EveryParameter)
{
  EXPECT_TRUE((MatchesOtsuMultiple<Floats3D, Floats3D>()));
  EXPECT_TRUE((MatchesOtsuMultiple<Shorts2D, Bytes2D>()));
}
} // namespace
} // namespace itkcl::test
