#include "Redraw.h"

#include "itkBinaryBallStructuringElement.h"
#include "itkBinaryClosingByReconstructionImageFilter.h"
#include "itkBinaryFillholeImageFilter.h"
#include "itkBinaryOpeningByReconstructionImageFilter.h"
#include "itkConnectedComponentImageFilter.h"
#include "itkConnectedThresholdImageFilter.h"
#include "itkFlatStructuringElement.h"
#include "itkcl/Settings.h"

#include <gmock/gmock.h>

namespace itkcl::test
{
namespace
{
template <typename TImage>
using Labeler =
  itk::ConnectedComponentImageFilter<TImage, itk::Image<std::uint32_t, TImage::ImageDimension>, MaskFor<TImage>>;
template <typename TImage>
using SameTypeLabeler = itk::ConnectedComponentImageFilter<TImage, TImage>;
template <typename TImage>
using Grower = itk::ConnectedThresholdImageFilter<TImage, MaskFor<TImage>>;
template <typename TImage>
using Fillhole = itk::BinaryFillholeImageFilter<TImage>;

/** Sets a share of the pixels to `value`, from a few to most, so that either side may be specks or one maze. */
template <typename TImage>
void
Sprinkle(const TImage * image, typename TImage::PixelType value, Random & random)
{
  const auto share = random.Pick<double>({ 0.02, 0.3, 0.45, 0.6, 0.7, 0.9 });
  Redraw(image, [&](const Extent &, auto pixel) { return random.Real(0, 1) < share ? value : pixel; });
}

template <typename TFilter>
std::vector<double>
ObjectCountOf(TFilter & filter)
{
  return { static_cast<double>(filter.GetObjectCount()) };
}

template <typename TFilter>
testing::AssertionResult
LabelsMatch(const ParityOptions & options)
{
  const auto configure = [](TFilter & filter, Random & random) {
    Sprinkle(filter.GetInput(), 0, random);
    filter.SetFullyConnected(random.Flip());
    filter.SetBackgroundValue(random.Pick<int>({ 0, 0, 1, 5, -1 }));
    if (random.Integer(0, 2) == 0)
    {
      const auto mask = MakeImageLike<typename TFilter::MaskImageType>(*filter.GetInput(), Pattern::Patches, random);
      Sprinkle(mask.get(), 0, random);
      filter.SetMaskImage(mask);
    }
  };
  return MatchesItk<TFilter>(configure, options, ObjectCountOf<TFilter>);
}

template <typename TImage>
testing::AssertionResult
FillsMatch(const ParityOptions & options)
{
  const auto configure = [](auto & filter, Random & random) {
    filter.SetForegroundValue(random.Pick<int>({ 0, 1, -1 }));
    Sprinkle(filter.GetInput(), filter.GetForegroundValue(), random);
    filter.SetFullyConnected(random.Flip());
  };
  return MatchesItk<Fillhole<TImage>>(configure, options);
}

template <typename TImage>
testing::AssertionResult
GrowthMatches(const ParityOptions & options)
{
  const auto configure = [](Grower<TImage> & filter, Random & random) {
    const TImage &             input = *filter.GetInput();
    const auto                 region = input.GetBufferedRegion();
    typename TImage::IndexType seed{};
    for (int count = 0; count < 6; ++count)
    {
      for (unsigned int axis = 0; axis < TImage::ImageDimension; ++axis)
      {
        seed[axis] =
          region.GetIndex(axis) + random.Integer(count == 0 ? -2 : 0, region.GetSize(axis) - (count == 0 ? 0 : 1));
      }
      filter.AddSeed(seed);
    }
    random.Flip() ? filter.SetLower(input.GetPixel(seed)) : filter.SetUpper(input.GetPixel(seed));
    filter.SetReplaceValue(random.Integer(1, 255));
    using Connectivity = itk::ConnectedThresholdImageFilterEnums::Connectivity;
    filter.SetConnectivity(random.Flip() ? Connectivity::FullConnectivity : Connectivity::FaceConnectivity);
  };
  return MatchesItk<Grower<TImage>>(configure, options);
}

template <typename TFilter, typename TConfigure>
void
ExpectReconstructionsMatch(const TConfigure & configureMore)
{
  const auto configure = [&](TFilter & filter, Random & random) {
    // Patches of foreground and of other values, with specks in them.
    const int foreground = random.Pick<int>({ 0, 1, 255 });
    Redraw(filter.GetInput(), [&](const Extent &, int pixel) {
      return (pixel % 2 == 0) != (random.Integer(0, 200) == 0) ? foreground : pixel;
    });
    filter.SetForegroundValue(foreground);
    filter.SetFullyConnected(random.Flip());
    filter.SetRadius(random.Pick<int>({ 1, 1, 2, 3 }));
    configureMore(filter);
  };
  // Whether some run has changed pixels, and still kept both foreground and others.
  static bool wasSelective = false;
  const auto  observe = [](TFilter & filter) {
    const auto * const pixels = filter.GetOutput()->GetBufferPointer();
    const auto * const end = pixels + filter.GetOutput()->GetBufferedRegion().GetNumberOfPixels();
    const auto         foreground = std::count(pixels, end, filter.GetForegroundValue());
    wasSelective |=
      foreground > 0 && foreground < end - pixels && !std::equal(pixels, end, filter.GetInput()->GetBufferPointer());
    return std::vector<double>();
  };
  EXPECT_TRUE(MatchesItk<TFilter>(configure, { 9, 10000, { Pattern::Patches } }, +observe));
  EXPECT_TRUE(wasSelective);
}

template <typename TFilter>
itk::SmartPointer<TFilter>
LabelCheckerboard(std::int64_t width, std::int64_t height, bool fullyConnected, Mode mode)
{
  Random     random(1);
  const auto input = MakeImage<Bytes2D>({ {}, { width, height, 1 } }, Pattern::Constant, random);
  Redraw(input.get(), [](const Extent & at, int) { return (at[0] + at[1]) % 2; });
  const ScopedMode scope(mode);
  auto             filter = NewDeviceFilter<TFilter>();
  filter->SetInput(input);
  filter->SetFullyConnected(fullyConnected);
  filter->Update();
  return filter;
}

TEST(ConnectedComponent, MatchesItk)
{
  EXPECT_TRUE(LabelsMatch<Labeler<Bytes2D>>({ 30 }));
  EXPECT_TRUE(LabelsMatch<Labeler<Bytes3D>>({ 30 }));
  EXPECT_TRUE(LabelsMatch<SameTypeLabeler<Shorts3D>>({ 9, 40000, { Pattern::Patches, Pattern::Extremes } }));
  EXPECT_TRUE((LabelsMatch<SameTypeLabeler<itk::Image<std::uint64_t, 2>>>({ 6, 40000, { Pattern::Extremes } })));
}

TEST(ConnectedComponent, ThinImagesAndOneOfSeveralSlabs)
{
  for (const Extent & size :
       { Extent{ 1, 1, 1 }, { 1, 70, 9 }, { 2, 2, 300 }, { 3000, 1, 1 }, { 32, 1, 7 }, { 64, 9, 2 } })
  {
    EXPECT_TRUE(LabelsMatch<Labeler<Bytes3D>>({ 6, 0, { Pattern::Noise }, false, { {}, size } }));
    EXPECT_TRUE(FillsMatch<Bytes3D>({ 3, 0, { Pattern::Noise }, false, { {}, size } }));
  }
  EXPECT_TRUE(MatchesItk<Labeler<Bytes2D>>(
    [](auto & filter, Random &) {
      Redraw(filter.GetInput(), [](const Extent & at, int) { return (at[0] / 99 + at[1] / 77) % 2; });
    },
    { 1, 0, { Pattern::Constant }, false, { {}, { 2101, 2099, 1 } } }));
}

TEST(ConnectedComponent, EachKindOfDevice)
{
  ForEachKindOfDevice([] {
    EXPECT_TRUE(LabelsMatch<Labeler<Bytes3D>>({ 6 }));
    EXPECT_TRUE(FillsMatch<Bytes3D>({ 3 }));
  });
}

TEST(ConnectedComponent, ObeysTheConnectivity)
{
  EXPECT_EQ(LabelCheckerboard<Labeler<Bytes2D>>(4, 4, false, Mode::Device)->GetObjectCount(), 8U);
  EXPECT_EQ(LabelCheckerboard<Labeler<Bytes2D>>(4, 4, true, Mode::Device)->GetObjectCount(), 1U);
}

TEST(ConnectedComponent, RejectsMoreObjectsThanTheOutputHolds)
{
  using Narrow = SameTypeLabeler<Bytes2D>;
  EXPECT_EQ(LabelCheckerboard<Labeler<Bytes2D>>(30, 20, false, Mode::Device)->GetObjectCount(), 300U);
  for (const Mode mode : { Mode::Device, Mode::Off })
  {
    EXPECT_EQ(LabelCheckerboard<Narrow>(30, 17, false, mode)->GetObjectCount(), 255U);
    EXPECT_THAT([&] { LabelCheckerboard<Narrow>(32, 16, false, mode); },
                testing::ThrowsMessage<itk::ExceptionObject>(
                  testing::HasSubstr("Number of objects (256) greater than maximum of output pixel type (255).")));
  }
}

TEST(ConnectedComponent, FollowsASpiralInAFewLaunches)
{
  constexpr std::int64_t side = 401;
  const ParityOptions    options{ 1, 0, { Pattern::Constant }, false, { {}, { side, side, 1 } } };
  const auto             drawSpiral = [](auto & filter, Random &) {
    Redraw(filter.GetInput(), [](const Extent & at, int) { return IsOnSpiral(at, side) ? 255 : 0; });
  };
  const auto expectOne = [](Labeler<Bytes2D> & filter) {
    EXPECT_EQ(filter.GetObjectCount(), 1U);
    return std::vector<double>();
  };
  const std::uint64_t launches = TheQueue().GetCounters().launches;
  EXPECT_TRUE(MatchesItk<Labeler<Bytes2D>>(drawSpiral, options, +expectOne));
  EXPECT_LT(TheQueue().GetCounters().launches - launches, 50U);
  EXPECT_TRUE(MatchesItk<Fillhole<Bytes2D>>(drawSpiral, options));
}

TEST(ConnectedComponent, NothingWrapsPastTwoToThe31Pixels)
{
  const Device & device = TheQueue().GetDevice();
  if (device.type != DeviceType::GPU || device.largestBuffer < std::uint64_t{ 10 } << 30)
  {
    GTEST_SKIP() << "needs a GPU with buffers of 10 GiB";
  }
  const auto input = Bytes3D::New();
  input->SetRegions(Bytes3D::SizeType::Filled(1291));
  input->AllocateInitialized();
  for (const Bytes3D::IndexType & pixel : { itk::MakeIndex(5, 5, 0), { 1290, 1290, 1289 }, { 1290, 1290, 1290 } })
  {
    input->SetPixel(pixel, 1);
  }
  const ScopedMode mode(Mode::Device);
  const auto       filter = NewDeviceFilter<SameTypeLabeler<Bytes3D>>();
  filter->SetInput(input);
  filter->Update();
  EXPECT_EQ(filter->GetObjectCount(), 2U);
  EXPECT_EQ(filter->GetOutput()->GetPixel({ 5, 5, 0 }), 1);
  EXPECT_EQ(filter->GetOutput()->GetPixel({ 1289, 1290, 1290 }), 0);
  EXPECT_EQ(filter->GetOutput()->GetPixel({ 1290, 1290, 1290 }), 2);
}

TEST(BinaryFillhole, MatchesItk)
{
  EXPECT_TRUE(FillsMatch<Bytes2D>({ 15, 10000 }));
  EXPECT_TRUE(FillsMatch<Bytes3D>({ 15, 10000 }));
  EXPECT_TRUE(FillsMatch<Shorts3D>({ 6, 10000, { Pattern::Extremes } }));
}

TEST(ConnectedThreshold, MatchesItk)
{
  EXPECT_TRUE(GrowthMatches<Bytes2D>({ 12 }));
  EXPECT_TRUE(GrowthMatches<Shorts3D>({ 12 }));
  EXPECT_TRUE(GrowthMatches<Floats3D>({ 9, 40000, { Pattern::Noise, Pattern::Extremes } }));
  EXPECT_TRUE(GrowthMatches<Doubles2D>({ 4 }));
}

TEST(ConnectedThreshold, StopsAtNaNAndNeedsNoSeed)
{
  const auto configure = [](auto & filter, Random & random) {
    Sprinkle(filter.GetInput(), NAN, random);
    if (random.Flip())
    {
      filter.AddSeed(filter.GetInput()->GetBufferedRegion().GetIndex());
    }
  };
  EXPECT_TRUE(MatchesItk<Grower<Floats3D>>(configure, { 10 }));
}

using Ball2D = itk::BinaryBallStructuringElement<unsigned char, 2>;
using Flat3D = itk::FlatStructuringElement<3>;

TEST(BinaryOpeningByReconstruction, MatchesItk)
{
  const auto configure = [](auto & filter) { filter.SetBackgroundValue(7); };
  ExpectReconstructionsMatch<itk::BinaryOpeningByReconstructionImageFilter<Bytes2D, Ball2D>>(configure);
  ExpectReconstructionsMatch<itk::BinaryOpeningByReconstructionImageFilter<Bytes3D, Flat3D>>(configure);
}

TEST(BinaryClosingByReconstruction, MatchesItk)
{
  ExpectReconstructionsMatch<itk::BinaryClosingByReconstructionImageFilter<Bytes2D, Ball2D>>([](auto &) {});
  ExpectReconstructionsMatch<itk::BinaryClosingByReconstructionImageFilter<Bytes3D, Flat3D>>([](auto &) {});
}
} // namespace
} // namespace itkcl::test
