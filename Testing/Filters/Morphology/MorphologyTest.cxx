#include "Parity.h"

#include "itkBinaryBallStructuringElement.h"
#include "itkBinaryDilateImageFilter.h"
#include "itkBinaryErodeImageFilter.h"
#include "itkBinaryMorphologicalClosingImageFilter.h"
#include "itkBinaryMorphologicalOpeningImageFilter.h"
#include "itkBlackTopHatImageFilter.h"
#include "itkCLMorphologicalGradientImageFilter.h"
#include "itkFlatStructuringElement.h"
#include "itkGrayscaleDilateImageFilter.h"
#include "itkGrayscaleErodeImageFilter.h"
#include "itkGrayscaleMorphologicalClosingImageFilter.h"
#include "itkGrayscaleMorphologicalOpeningImageFilter.h"
#include "itkWhiteTopHatImageFilter.h"
#include "itkcl/Settings.h"

#include <gmock/gmock.h>

namespace itkcl::test
{
namespace
{
using Algorithm = itk::MathematicalMorphologyEnums::Algorithm;
using Words2D = itk::Image<unsigned short, 2>;

template <typename TImage>
using Flat = itk::FlatStructuringElement<TImage::ImageDimension>;
template <typename TImage>
using Ball = itk::BinaryBallStructuringElement<typename TImage::PixelType, TImage::ImageDimension>;

template <template <typename...> typename TFilter, typename TImage, typename TKernel = Flat<TImage>>
using With = TFilter<TImage, TImage, TKernel>;

enum class Shape : std::uint8_t
{
  Box,
  Ball,
  Cross,
  Annulus,
  Scattered, ///< Asymmetric, in pieces, and without its centre.
  Polygon
};

template <unsigned int VDimension>
itk::FlatStructuringElement<VDimension>
MakeFlat(Shape shape, const itk::Size<VDimension> & radius, Random & random)
{
  using Kernel = itk::FlatStructuringElement<VDimension>;
  switch (shape)
  {
    case Shape::Box:
      return Kernel::Box(radius);
    case Shape::Ball:
      return Kernel::Ball(radius);
    case Shape::Cross:
      return Kernel::Cross(radius);
    case Shape::Annulus:
      return Kernel::Annulus(radius);
    case Shape::Polygon:
      return Kernel::Polygon(radius, 6);
    case Shape::Scattered:
      break;
  }
  Kernel kernel;
  kernel.SetRadius(radius);
  std::generate(kernel.Begin(), kernel.End(), [&] { return random.Integer(0, kernel.Size()) < 4; });
  kernel[kernel.Size() / 2] = false;
  kernel[0] = true;
  return kernel;
}

template <typename TFilter>
void
SetKernel(TFilter & filter, Shape shape, const typename TFilter::RadiusType & radius, Random & random)
{
  const auto flat = MakeFlat(shape, radius, random);
  if constexpr (std::is_same_v<decltype(flat), const typename TFilter::KernelType>)
  {
    filter.SetKernel(flat);
  }
  else
  {
    typename TFilter::KernelType kernel;
    kernel.SetRadius(radius);
    std::copy(flat.Begin(), flat.End(), kernel.Begin());
    filter.SetKernel(kernel);
  }
}

template <typename TFilter>
typename TFilter::RadiusType
RandomRadius(Random & random)
{
  typename TFilter::RadiusType radius;
  std::generate(radius.begin(), radius.end(), [&] { return random.Integer(1, radius.size() == 2 ? 7 : 3); });
  return radius;
}

template <typename TFilter, typename = void>
constexpr bool HasSafeBorder = false;
template <typename TFilter>
constexpr bool HasSafeBorder<TFilter, decltype(&TFilter::SetSafeBorder, void())> = true;

template <typename TFilter, typename = void>
constexpr bool HasBoundary = false;
template <typename TFilter>
constexpr bool HasBoundary<TFilter, decltype(&TFilter::SetBoundary, void())> = true;

template <typename TFilter, typename = void>
constexpr bool HasBoundaryToForeground = false;
template <typename TFilter>
constexpr bool HasBoundaryToForeground<TFilter, decltype(&TFilter::SetBoundaryToForeground, void())> = true;

template <typename TFilter, typename = void>
constexpr bool IsTopHat = false;
template <typename TFilter>
constexpr bool IsTopHat<TFilter, decltype(&TFilter::SetForceAlgorithm, void())> = true;

/** Turns the input into three values, with the foreground anywhere from rare to nearly everywhere. */
template <typename TFilter>
void
RandomizeBinary(TFilter & filter, Random & random)
{
  using Pixel = typename TFilter::InputImageType::PixelType;
  const std::vector<Pixel> values{ 0, 1, 255 };
  const Pixel              foreground = random.Pick(values);
  const auto               share = random.Pick<double>({ 0.002, 0.03, 0.5, 0.97, 0.998 });
  auto &                   input = const_cast<typename TFilter::InputImageType &>(*filter.GetInput());
  std::generate_n(input.GetBufferPointer(), input.GetBufferedRegion().GetNumberOfPixels(), [&] {
    return random.Real(0, 1) < share ? foreground : static_cast<Pixel>(foreground != 0 && random.Flip() ? 0 : 9);
  });
  filter.SetForegroundValue(foreground);
  if constexpr (HasSafeBorder<TFilter>)
  {
    filter.SetSafeBorder(random.Flip());
  }
  else
  {
    filter.SetBackgroundValue(random.Pick(values));
  }
  if constexpr (HasBoundaryToForeground<TFilter>)
  {
    filter.SetBoundaryToForeground(random.Flip());
  }
}

template <typename TFilter>
testing::AssertionResult
BinaryMatches(const std::vector<Shape> & shapes, int trials, std::optional<typename TFilter::RadiusType> radius = {})
{
  ParityOptions options;
  options.trials = trials;
  options.mostPixels = 5000;
  return MatchesItk<TFilter>(
    [&](TFilter & filter, Random & random) {
      const Shape shape = random.Pick(shapes);
      SetKernel(filter, shape, radius.value_or(RandomRadius<TFilter>(random)), random);
      RandomizeBinary(filter, random);
    },
    options);
}

template <template <typename...> typename TFilter>
void
ExpectBinaryParity()
{
  const std::vector shapes{ Shape::Box, Shape::Ball, Shape::Cross, Shape::Annulus, Shape::Scattered };
  EXPECT_TRUE((BinaryMatches<With<TFilter, Bytes2D>>(shapes, 60)));
  EXPECT_TRUE((BinaryMatches<With<TFilter, Shorts3D>>(shapes, 15)));
  EXPECT_TRUE((BinaryMatches<With<TFilter, Floats2D, Ball<Floats2D>>>(shapes, 6)));
}

TEST(BinaryMorphology, Dilate)
{
  ExpectBinaryParity<itk::BinaryDilateImageFilter>();
}

TEST(BinaryMorphology, Erode)
{
  ExpectBinaryParity<itk::BinaryErodeImageFilter>();
}

TEST(BinaryMorphology, Opening)
{
  ExpectBinaryParity<itk::BinaryMorphologicalOpeningImageFilter>();
}

TEST(BinaryMorphology, Closing)
{
  ExpectBinaryParity<itk::BinaryMorphologicalClosingImageFilter>();
}

TEST(BinaryMorphology, LargeElementsOnEachKindOfDevice)
{
  using Dilate = With<itk::BinaryDilateImageFilter, Bytes2D>;
  using Closing = With<itk::BinaryMorphologicalClosingImageFilter, Bytes3D>;
  ForEachKindOfDevice([] {
    EXPECT_TRUE(BinaryMatches<Dilate>({ Shape::Ball, Shape::Box }, 8, { { 70, 12 } }));
    EXPECT_TRUE(BinaryMatches<Dilate>({ Shape::Polygon }, 3, { { 9, 9 } }));
    EXPECT_TRUE(BinaryMatches<Closing>({ Shape::Box }, 3, { { 0, 2, 58 } }));
  });
}

TEST(BinaryMorphology, ItksCodeGetsTheLatestKernel)
{
  using Dilate = With<itk::BinaryDilateImageFilter, Bytes2D>;
  Random           random(1);
  const auto       input = MakeImage<Bytes2D>({ {}, { 60, 50, 1 } }, Pattern::Noise, random);
  const std::array filters{ NewDeviceFilter<Dilate>(), NewItkFilter<Dilate>() };
  const ScopedMode mode(Mode::Off);
  for (const itk::SizeValueType radius : { 4, 2 })
  {
    for (const auto & filter : filters)
    {
      filter->SetInput(input);
      filter->SetForegroundValue(input->GetPixel({ 30, 25 }));
      SetKernel(*filter, Shape::Ball, { radius, radius }, random);
      filter->Update();
    }
    EXPECT_TRUE(SamePixels(filters[0]->GetOutput(), filters[1]->GetOutput()));
  }
}

TEST(BinaryMorphology, CastsOnlyWhatTheOutputHolds)
{
  using Closing = itk::BinaryMorphologicalClosingImageFilter<Words2D, Bytes2D, Flat<Words2D>>;
  EXPECT_TRUE(BinaryMatches<Closing>({ Shape::Ball }, 6));

  Random     random(1);
  const auto closing = NewDeviceFilter<Closing>();
  closing->SetInput(MakeImage<Words2D>({ {}, { 20, 20, 1 } }, Pattern::Noise, random));
  closing->SetForegroundValue(1);
  closing->Update();
  EXPECT_EQ(StageOf(closing).GetFallbackReason(), "the output's type does not hold every value of the input");
}

/** Without a radius, each trial picks one. Without an algorithm, ITK does. Only the basic one is sound in thin images.
 */
template <typename TFilter>
testing::AssertionResult
GrayscaleMatches(const std::vector<Shape> &                  shapes,
                 std::optional<Algorithm>                    algorithm,
                 int                                         trials,
                 std::optional<typename TFilter::RadiusType> radius = {},
                 Extent                                      size = { 37, 11, 9 })
{
  size[2] = TFilter::ImageDimension == 2 ? 1 : size[2];
  const bool    usesAnchors = algorithm == Algorithm::ANCHOR;
  ParityOptions options;
  options.trials = trials;
  options.mostPixels = 3000;
  options.patterns = { Pattern::Noise, Pattern::Patches, Pattern::Extremes, Pattern::Noise };
  if (usesAnchors && std::is_floating_point_v<typename TFilter::InputImageType::PixelType>)
  {
    options.patterns.resize(2); // ITK takes neighbouring floats as equal, and so infinity as the largest finite one.
  }
  options.streams = !(usesAnchors && HasSafeBorder<TFilter>);
  options.region = algorithm == Algorithm::BASIC ? Region{} : Region{ { 5, -3, 0 }, size };
  const auto configure = [&](TFilter & filter, Random & random) {
    auto chosen = radius.value_or(RandomRadius<TFilter>(random));
    // Or ITK's inner filters would take the pixels of one streamed piece for those of the next.
    filter.AddObserver(itk::StartEvent(), [&filter](const itk::EventObject &) { filter.Modified(); });
    for (unsigned int axis = 0; usesAnchors && axis < chosen.size(); ++axis)
    {
      chosen[axis] = std::min<itk::SizeValueType>(chosen[axis], size[axis] + (HasSafeBorder<TFilter> ? 0 : 1));
    }
    SetKernel(filter, random.Pick(shapes), chosen, random);
    if (algorithm)
    {
      filter.SetAlgorithm(*algorithm);
    }
    if constexpr (IsTopHat<TFilter>)
    {
      filter.SetForceAlgorithm(algorithm.has_value());
    }
    if constexpr (HasSafeBorder<TFilter>)
    {
      filter.SetSafeBorder(random.Flip());
    }
    if constexpr (HasBoundary<TFilter>)
    {
      filter.SetBoundary(random.Flip() ? filter.GetBoundary() : 100);
    }
  };
  const auto measure = +[](TFilter & filter) { return std::vector{ static_cast<double>(filter.GetAlgorithm()) }; };
  return MatchesItk<TFilter>(configure, options, measure)
         << " with algorithm " << (algorithm ? static_cast<int>(*algorithm) : -1);
}

template <typename TFilter>
void
ExpectParityInEachAlgorithm(int trials)
{
  const std::vector shapes{ Shape::Ball, Shape::Cross, Shape::Annulus, Shape::Scattered };
  EXPECT_TRUE(GrayscaleMatches<TFilter>(shapes, {}, trials));
  EXPECT_TRUE(GrayscaleMatches<TFilter>({ Shape::Ball, Shape::Scattered }, Algorithm::BASIC, trials));
  EXPECT_TRUE(GrayscaleMatches<TFilter>({ Shape::Box, Shape::Scattered }, Algorithm::HISTO, trials));
  EXPECT_TRUE(GrayscaleMatches<TFilter>({ Shape::Box }, Algorithm::ANCHOR, trials));
  EXPECT_TRUE(GrayscaleMatches<TFilter>({ Shape::Box }, Algorithm::ANCHOR, trials, {}, { 6, 5, 3 }));
  EXPECT_TRUE(GrayscaleMatches<TFilter>({ Shape::Box }, Algorithm::VHGW, trials));
}

template <template <typename...> typename TFilter>
void
ExpectGrayscaleParity()
{
  ExpectParityInEachAlgorithm<With<TFilter, Bytes2D>>(6);
  ExpectParityInEachAlgorithm<With<TFilter, Floats2D>>(20);
  ExpectParityInEachAlgorithm<With<TFilter, Shorts3D>>(4);
}

TEST(GrayscaleMorphology, Dilate)
{
  ExpectGrayscaleParity<itk::GrayscaleDilateImageFilter>();
}

TEST(GrayscaleMorphology, Erode)
{
  ExpectGrayscaleParity<itk::GrayscaleErodeImageFilter>();
}

TEST(GrayscaleMorphology, Opening)
{
  ExpectGrayscaleParity<itk::GrayscaleMorphologicalOpeningImageFilter>();
}

TEST(GrayscaleMorphology, Closing)
{
  ExpectGrayscaleParity<itk::GrayscaleMorphologicalClosingImageFilter>();
}

TEST(GrayscaleMorphology, WhiteTopHat)
{
  ExpectGrayscaleParity<itk::WhiteTopHatImageFilter>();
}

TEST(GrayscaleMorphology, BlackTopHat)
{
  ExpectGrayscaleParity<itk::BlackTopHatImageFilter>();
}

TEST(GrayscaleMorphology, Gradient)
{
  ExpectGrayscaleParity<itk::MorphologicalGradientImageFilter>();
}

TEST(GrayscaleMorphology, LargeElements)
{
  using Erode = With<itk::GrayscaleErodeImageFilter, Floats3D, Ball<Floats3D>>;
  using Opening = With<itk::GrayscaleMorphologicalOpeningImageFilter, Words2D>;
  EXPECT_TRUE(GrayscaleMatches<Erode>({ Shape::Ball, Shape::Box }, {}, 4, { { 14, 3, 2 } }));
  EXPECT_TRUE(GrayscaleMatches<Opening>({ Shape::Ball }, {}, 3, { { 25, 11 } }));
  EXPECT_TRUE(GrayscaleMatches<Opening>({ Shape::Polygon }, Algorithm::HISTO, 3, { { 8, 8 } }));
  EXPECT_TRUE(GrayscaleMatches<Opening>({ Shape::Box }, Algorithm::VHGW, 6, { { 90, 60 } }, { 150, 130 }));
  EXPECT_TRUE(GrayscaleMatches<Opening>({ Shape::Box }, Algorithm::ANCHOR, 6, { { 90, 60 } }, { 150, 130 }));
}

TEST(GrayscaleMorphology, GivesTheBasicResultWhereOtherAlgorithmsFailInOneSlice)
{
  using Dilate = With<itk::GrayscaleDilateImageFilter, Shorts3D>;
  Random     random(1);
  const auto input = MakeImage<Shorts3D>({ {}, { 20, 20, 1 } }, Pattern::Noise, random);
  const auto dilate = [&](Mode mode, Algorithm algorithm) {
    const ScopedMode scope(mode);
    const auto       filter = NewDeviceFilter<Dilate>();
    filter->SetInput(input);
    filter->SetRadius(4);
    filter->SetAlgorithm(algorithm);
    filter->Update();
    return itk::SmartPointer(filter->GetOutput());
  };
  for (const Algorithm algorithm : { Algorithm::HISTO, Algorithm::ANCHOR, Algorithm::VHGW })
  {
    EXPECT_TRUE(SamePixels(dilate(Mode::Device, algorithm).get(), dilate(Mode::Off, Algorithm::BASIC).get()));
  }
}

TEST(GrayscaleMorphology, GradientWrapsBeforeItsCastOnlyInTheHistogram)
{
  Random     random(1);
  const auto input = MakeImage<Shorts2D>({ {}, { 30, 20, 1 } }, Pattern::Noise, random);
  const auto gradient = [&](Mode mode, Algorithm algorithm) {
    const ScopedMode scope(mode);
    const auto       filter = itk::CLMorphologicalGradientImageFilter<Shorts2D, Floats2D, Flat<Shorts2D>>::New();
    filter->SetInput(input);
    filter->SetAlgorithm(algorithm);
    filter->Update();
    EXPECT_EQ(filter->RanOnDevice(), mode == Mode::Device);
    return itk::SmartPointer(filter->GetOutput());
  };
  for (const Algorithm algorithm : { Algorithm::BASIC, Algorithm::HISTO })
  {
    EXPECT_TRUE(SamePixels(gradient(Mode::Device, algorithm).get(), gradient(Mode::Off, algorithm).get()));
  }
}

TEST(GrayscaleMorphology, SeveralSlabs)
{
  ParityOptions options;
  options.trials = 1;
  options.region = { {}, { 2100, 2050, 1 } };
  EXPECT_TRUE((MatchesItk<With<itk::WhiteTopHatImageFilter, Floats2D>>(
    [](auto & filter, Random &) {
      filter.SetRadius({ 1, 12 });
      filter.SetAlgorithm(Algorithm::VHGW);
      filter.ForceAlgorithmOn();
    },
    options)));
}

TEST(GrayscaleMorphology, LeavesToItkWhatOnlyItsCodeDefines)
{
  const auto reasonFor = [](const auto & filter, Shape shape, itk::SizeValueType radius, std::int64_t rows) {
    Random random(1);
    filter->SetInput(MakeImage<Bytes2D>({ {}, { 30, 6, 1 } }, Pattern::Noise, random));
    SetKernel(*filter, shape, { radius, radius }, random);
    filter->GetOutput()->SetRequestedRegion(ToItkRegion<2>({ {}, { 30, rows, 1 } }));
    filter->GetOutput()->Update();
    return StageOf(filter).GetFallbackReason();
  };
  using Dilate = With<itk::GrayscaleDilateImageFilter, Bytes2D>;
  using Opening = With<itk::GrayscaleMorphologicalOpeningImageFilter, Bytes2D>;
  EXPECT_THAT(reasonFor(NewDeviceFilter<Dilate>(), Shape::Polygon, 5, 6), testing::HasSubstr("made of lines"));
  EXPECT_THAT(reasonFor(NewDeviceFilter<Dilate>(), Shape::Box, 8, 6), testing::HasSubstr("longer than the image"));
  EXPECT_THAT(reasonFor(NewDeviceFilter<Opening>(), Shape::Box, 1, 3), testing::HasSubstr("part of an image"));
}

TEST(GrayscaleMorphology, TopHatTreatsItsAlgorithmAsItkDoes)
{
  Random           random(1);
  const ScopedMode mode(Mode::Device);
  const auto       topHat = NewDeviceFilter<With<itk::BlackTopHatImageFilter, Bytes2D>>();
  topHat->SetInput(MakeImage<Bytes2D>({ {}, { 9, 9, 1 } }, Pattern::Noise, random));
  const itk::ModifiedTimeType modified = topHat->GetMTime();
  topHat->Update();
  EXPECT_EQ(topHat->GetAlgorithm(), Algorithm::ANCHOR);
  EXPECT_EQ(topHat->GetMTime(), modified);

  SetKernel(*topHat, Shape::Ball, { 2, 2 }, random);
  topHat->ForceAlgorithmOn();
  EXPECT_THAT([&] { topHat->Update(); },
              testing::ThrowsMessage<itk::ExceptionObject>(testing::HasSubstr("Invalid algorithm")));
}

TEST(GrayscaleMorphology, OpeningAsksItsSourceForBothRadii)
{
  Random     random(1);
  const auto input = MakeImage<Shorts2D>({ {}, { 20, 40, 1 } }, Pattern::Noise, random);
  const auto stream = [&](Mode mode) {
    const ScopedMode scope(mode);
    const auto       source = NewDeviceFilter<With<itk::GrayscaleErodeImageFilter, Shorts2D>>();
    const auto       opening = NewDeviceFilter<With<itk::GrayscaleMorphologicalOpeningImageFilter, Shorts2D>>();
    source->SetInput(input);
    opening->SetInput(source->GetOutput());
    SetKernel(*opening, Shape::Ball, { 3, 3 }, random);
    opening->GetOutput()->SetRequestedRegion(ToItkRegion<2>({ { 0, 15, 0 }, { 20, 5, 1 } }));
    opening->GetOutput()->Update();
    return itk::SmartPointer(opening->GetOutput());
  };
  EXPECT_TRUE(SamePixels(stream(Mode::Device).get(), stream(Mode::Off).get()));
}
} // namespace
} // namespace itkcl::test
