#include "Parity.h"

#include "itkClosingByReconstructionImageFilter.h"
#include "itkFlatStructuringElement.h"
#include "itkGrayscaleFillholeImageFilter.h"
#include "itkHMaximaImageFilter.h"
#include "itkHMinimaImageFilter.h"
#include "itkOpeningByReconstructionImageFilter.h"
#include "itkcl/Settings.h"

#include <gmock/gmock.h>

namespace itkcl::test
{
namespace
{
template <typename TImage>
using ByDilation = itk::ReconstructionByDilationImageFilter<TImage, TImage>;
template <typename TImage>
using ByErosion = itk::ReconstructionByErosionImageFilter<TImage, TImage>;
template <typename TImage>
using HMaxima = itk::HMaximaImageFilter<TImage, TImage>;
template <typename TImage>
using HMinima = itk::HMinimaImageFilter<TImage, TImage>;
template <typename TImage>
using Fillhole = itk::GrayscaleFillholeImageFilter<TImage, TImage>;
template <typename TImage>
using Flat = itk::FlatStructuringElement<TImage::ImageDimension>;
template <typename TImage>
using Opening = itk::OpeningByReconstructionImageFilter<TImage, TImage, Flat<TImage>>;
template <typename TImage>
using Closing = itk::ClosingByReconstructionImageFilter<TImage, TImage, Flat<TImage>>;

ParityOptions
WithExtremes()
{
  ParityOptions options;
  options.trials = 3;
  options.mostPixels = 20000;
  options.patterns.push_back(Pattern::Extremes);
  options.streams = false;
  return options;
}

/** ITK takes the largest real for almost infinite, and may then leave a pixel at infinity. So the two are kept apart.
 */
template <typename TImage>
void
HalveLargestReals(const TImage * image)
{
  using Pixel = typename TImage::PixelType;
  if constexpr (std::is_floating_point_v<Pixel>)
  {
    std::for_each_n(const_cast<Pixel *>(image->GetBufferPointer()),
                    image->GetPixelContainer()->Size(),
                    [](Pixel & pixel) { pixel /= std::abs(pixel) == std::numeric_limits<Pixel>::max() ? 2 : 1; });
  }
}

/** The harness's input becomes the mask. A few of its pixels are seeds, and the rest of the marker is far behind. */
template <template <typename> typename TFilter, typename TImage>
testing::AssertionResult
MatchesFromSeeds(bool isFullyConnected, const ParityOptions & options = WithExtremes())
{
  const auto configure = [&](auto & filter, Random & random) {
    const TImage * const mask = filter.GetInput();
    HalveLargestReals(mask);
    const auto         marker = MakeImageLike<TImage>(*mask, Pattern::Constant, random);
    const auto * const begin = mask->GetBufferPointer();
    const auto * const end = begin + mask->GetPixelContainer()->Size();
    const auto         start = std::is_same_v<TFilter<TImage>, ByDilation<TImage>> ? *std::min_element(begin, end)
                                                                                   : *std::max_element(begin, end);
    std::transform(
      begin, end, marker->GetBufferPointer(), [&](auto pixel) { return random.Integer(0, 999) < 2 ? pixel : start; });
    filter.SetMaskImage(mask);
    filter.SetMarkerImage(marker);
    filter.SetFullyConnected(isFullyConnected);
  };
  return MatchesItk<TFilter<TImage>>(configure, options);
}

template <typename TFilter>
testing::AssertionResult
MatchesAtHeight(double height, bool isFullyConnected, const ParityOptions & options = WithExtremes())
{
  const auto configure = [&](auto & filter, Random &) {
    filter.SetHeight(height);
    filter.SetFullyConnected(isFullyConnected);
  };
  return MatchesItk<TFilter>(configure, options);
}

template <typename TFilter>
std::string
ErrorOf(const itk::SmartPointer<TFilter> & filter, Mode mode)
{
  const ScopedMode scope(mode);
  try
  {
    filter->Update();
    return {};
  }
  catch (const itk::ExceptionObject & error)
  {
    // What comes before it names the filter and its address.
    const std::string description = error.GetDescription();
    return description.substr(description.rfind(": ") + 1);
  }
}

/** A path of 200, one pixel wide, that winds from the first pixel to the centre between walls of 0. */
Bytes2D::Pointer
MakeSpiral(std::int64_t side)
{
  Random     random(1);
  const auto image = MakeImage<Bytes2D>({ {}, { side, side, 1 } }, Pattern::Constant, random);
  image->FillBuffer(0);
  itk::Index<2>  at{};
  itk::Offset<2> step{ 1, 0 };
  image->SetPixel(at, 200);
  for (std::int64_t leg = 0, length = side - 1; length > 0; ++leg, length -= leg >= 3 && leg % 2 == 1 ? 2 : 0)
  {
    for (std::int64_t i = 0; i < length; ++i)
    {
      image->SetPixel(at += step, 200);
    }
    step = { -step[1], step[0] };
  }
  return image;
}

TEST(Reconstruction, ByDilationOfEveryType)
{
  ForEachImageType(
    [](auto * image) { EXPECT_TRUE((MatchesFromSeeds<ByDilation, std::remove_pointer_t<decltype(image)>>(false))); });
}

TEST(Reconstruction, ByErosionOfEveryType)
{
  ForEachImageType(
    [](auto * image) { EXPECT_TRUE((MatchesFromSeeds<ByErosion, std::remove_pointer_t<decltype(image)>>(true))); });
}

TEST(Reconstruction, ManyTilesOnEachKindOfDevice)
{
  ForEachKindOfDevice([] {
    ParityOptions volume = WithExtremes();
    volume.region = { { 5, -3, 2 }, { 49, 32, 35 } };
    ParityOptions slice = WithExtremes();
    slice.region = { {}, { 200, 129, 1 } };
    for (const bool isFullyConnected : { false, true })
    {
      EXPECT_TRUE((MatchesFromSeeds<ByDilation, Shorts3D>(isFullyConnected, volume)));
      EXPECT_TRUE((MatchesFromSeeds<ByErosion, Floats2D>(isFullyConnected, slice)));
    }
  });
}

TEST(Reconstruction, FollowsASpiralInFewLaunches)
{
  const Bytes2D::Pointer spiral = MakeSpiral(255);
  Random                 random(1);
  const auto             marker = MakeImageLike<Bytes2D>(*spiral, Pattern::Constant, random);
  marker->FillBuffer(0);
  marker->SetPixel({}, 200);
  const auto length = std::count(spiral->GetBufferPointer(), spiral->GetBufferPointer() + 255 * 255, 200);
  ASSERT_EQ(length, 256 * 256 / 2 - 1);

  const ScopedMode mode(Mode::Device);
  for (const bool isFullyConnected : { false, true })
  {
    const auto filter = NewDeviceFilter<ByDilation<Bytes2D>>();
    filter->SetMarkerImage(marker);
    filter->SetMaskImage(spiral);
    filter->SetFullyConnected(isFullyConnected);
    const std::uint64_t before = TheQueue().GetCounters().launches;
    filter->Update();
    EXPECT_LT(TheQueue().GetCounters().launches - before, length / 25);
    EXPECT_TRUE(SamePixels(filter->GetOutput(), spiral.get()));
  }
}

template <typename TFilter>
void
ExpectItksRejection(const Shorts3D * marker, const Shorts3D * mask, const std::string & reason)
{
  const std::array filters{ NewItkFilter<TFilter>(), NewDeviceFilter<TFilter>() };
  for (const auto & filter : filters)
  {
    filter->SetMarkerImage(marker);
    filter->SetMaskImage(mask);
  }
  const std::string itksError = ErrorOf(filters[0], Mode::Off);
  EXPECT_THAT(itksError, testing::HasSubstr("Marker"));
  EXPECT_EQ(ErrorOf(filters[1], Mode::Auto), itksError);
  EXPECT_THAT(ErrorOf(filters[1], Mode::Device), testing::HasSubstr(reason));
}

TEST(Reconstruction, RejectsWhatItkRejects)
{
  Random     random(1);
  const auto low = MakeImage<Shorts3D>({ {}, { 40, 20, 20 } }, Pattern::Constant, random);
  const auto high = MakeImageLike<Shorts3D>(*low, Pattern::Constant, random);
  low->FillBuffer(0);
  high->FillBuffer(0);
  high->SetPixel({ 39, 19, 19 }, 1);
  ExpectItksRejection<ByDilation<Shorts3D>>(high, low, "above the mask");
  ExpectItksRejection<ByErosion<Shorts3D>>(low, high, "below the mask");
  const auto larger = MakeImage<Shorts3D>({ {}, { 41, 20, 20 } }, Pattern::Constant, random);
  ExpectItksRejection<ByDilation<Shorts3D>>(low, larger, "differ in their region");
}

TEST(Reconstruction, LeavesANaNToItk)
{
  Random     random(1);
  const auto input = MakeImage<Floats2D>({ {}, { 70, 9, 1 } }, Pattern::Noise, random);
  input->SetPixel({ 66, 4 }, NAN);
  const auto filter = NewDeviceFilter<Fillhole<Floats2D>>();
  filter->SetInput(input);
  EXPECT_THAT(ErrorOf(filter, Mode::Device), testing::HasSubstr("NaN"));
}

TEST(Reconstruction, HMaximaAndHMinimaOfEveryType)
{
  ForEachImageType([](auto * image) {
    using Image = std::remove_pointer_t<decltype(image)>;
    using Pixel = typename Image::PixelType;
    // ITK rejects an infinity that its shift clamps, and overflows at the ends of a 64-bit integer.
    ParityOptions options = WithExtremes();
    options.trials = std::is_integral_v<Pixel> && sizeof(Pixel) < 8 ? 3 : 2;
    const double height = sizeof(Pixel) == 1 ? 70 : (sizeof(Pixel) == 2 ? 20000 : 400000.5);
    EXPECT_TRUE(MatchesAtHeight<HMaxima<Image>>(height, false, options));
    EXPECT_TRUE(MatchesAtHeight<HMinima<Image>>(height, true, options));
  });
}

TEST(Reconstruction, HeightsAtTheEndsOfTheType)
{
  for (const double height : { 0, 1, 32767 })
  {
    EXPECT_TRUE(MatchesAtHeight<HMaxima<Shorts3D>>(height, true));
    EXPECT_TRUE(MatchesAtHeight<HMinima<Shorts3D>>(height, true));
  }
}

TEST(Reconstruction, FillholeOfEveryType)
{
  ParityOptions options = WithExtremes();
  options.streams = true;
  ForEachImageType([&](auto * image) {
    using Filter = Fillhole<std::remove_pointer_t<decltype(image)>>;
    const auto configure = [](auto & filter, Random &) {
      HalveLargestReals(filter.GetInput());
      filter.FullyConnectedOn();
    };
    EXPECT_TRUE(MatchesItk<Filter>(configure, options));
  });
}

TEST(Reconstruction, TellsNeighbouringRealsApart)
{
  const ScopedMode mode(Mode::Device);
  for (const float hole : { -INFINITY, 0.0F, 1.0F, std::numeric_limits<float>::max() })
  {
    Random      random(1);
    const auto  input = MakeImage<Floats2D>({ {}, { 70, 3, 1 } }, Pattern::Constant, random);
    const float rim = hole == 0 ? 1e-30F : std::nextafter(hole, INFINITY);
    input->FillBuffer(rim);
    input->SetPixel({ 64, 1 }, hole);
    const auto filter = NewDeviceFilter<Fillhole<Floats2D>>();
    filter->SetInput(input);
    filter->Update();
    EXPECT_EQ(filter->GetOutput()->GetPixel({ 64, 1 }), rim);
  }
}

TEST(Reconstruction, FillholeOfThinAndThickVolumes)
{
  for (const Extent & size :
       std::vector<Extent>{ { 1, 1, 1 }, { 20, 20, 1 }, { 2, 20, 20 }, { 9, 3, 9 }, { 48, 33, 40 } })
  {
    ParityOptions options = WithExtremes();
    options.region = { {}, size };
    EXPECT_TRUE(MatchesItk<Fillhole<Shorts3D>>([](auto &, Random &) {}, options));
  }
}

template <typename TImage>
void
ExpectOpeningAndClosingToMatch(const Flat<TImage> & kernel, const Extent & size)
{
  for (const bool preservesIntensities : { false, true })
  {
    const auto configure = [&](auto & filter, Random & random) {
      HalveLargestReals(filter.GetInput());
      filter.SetKernel(kernel);
      filter.SetPreserveIntensities(preservesIntensities);
      filter.SetFullyConnected(random.Flip());
    };
    ParityOptions options = WithExtremes();
    options.region = { { 5, -3, 0 }, size };
    EXPECT_TRUE(MatchesItk<Opening<TImage>>(configure, options));
    EXPECT_TRUE(MatchesItk<Closing<TImage>>(configure, options));
  }
}

TEST(Reconstruction, OpeningAndClosing)
{
  ExpectOpeningAndClosingToMatch<Shorts3D>(Flat<Shorts3D>::Ball({ 2, 1, 1 }), { 33, 17, 18 });
  ExpectOpeningAndClosingToMatch<Shorts3D>(Flat<Shorts3D>::Box({ 1, 1, 1 }), { 20, 33, 40 });
  ExpectOpeningAndClosingToMatch<Floats2D>(Flat<Floats2D>::Cross({ 3, 40 }), { 131, 30, 1 });

  Flat<Bytes2D> lopsided = Flat<Bytes2D>::Cross({ 2, 2 });
  lopsided[0] = true;
  lopsided[14] = false;
  ExpectOpeningAndClosingToMatch<Bytes2D>(lopsided, { 70, 65, 1 });
}
} // namespace
} // namespace itkcl::test
