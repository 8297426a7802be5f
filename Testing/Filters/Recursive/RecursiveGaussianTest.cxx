#include "Recursive.h"

#include "itkRGBPixel.h"
#include "itkSmoothingRecursiveGaussianImageFilter.h"
#include "itkVectorImage.h"
#include "itkcl/Settings.h"

#include <gmock/gmock.h>

namespace itkcl::test
{
namespace
{
template <typename TInput, typename TOutput = TInput>
using Gaussian = itk::RecursiveGaussianImageFilter<TInput, TOutput>;
template <typename TInput, typename TOutput = TInput>
using Smoothing = itk::SmoothingRecursiveGaussianImageFilter<TInput, TOutput>;

using Floats4D = itk::Image<float, 4>;

/** A derivative could leave the range of an unsigned type, where ITK's cast is undefined. */
template <typename TInput, typename TOutput = TInput>
void
ExpectEachAxisMatches(const ParityOptions & options = Exactly())
{
  for (unsigned int axis = 0; axis < TInput::ImageDimension; ++axis)
  {
    const auto configure = [=](auto & filter, Random & random) {
      SetAnyScale(filter, random);
      filter.SetDirection(axis);
      filter.SetOrder(static_cast<itk::GaussianOrderEnum>(random.Integer(0, std::is_signed_v<ElementOf<TOutput>> * 2)));
      filter.SetInPlace(!options.streams && random.Flip());
    };
    EXPECT_TRUE((MatchesOnLongLines<Gaussian<TInput, TOutput>>(configure, options))) << "along axis " << axis;
  }
}

TEST(RecursiveGaussian, EveryAxisAndOrder)
{
  ExpectEachAxisMatches<Floats2D>(Exactly(12));
  ExpectEachAxisMatches<Floats3D>(Exactly(12));
}

TEST(RecursiveGaussian, OtherScalarTypes)
{
  ExpectEachAxisMatches<Bytes2D>();
  ExpectEachAxisMatches<Shorts3D, Floats3D>();
  ExpectEachAxisMatches<Doubles3D>();
  ExpectEachAxisMatches<itk::Image<std::int64_t, 3>>();
}

TEST(RecursiveGaussian, ColoursAndFourDimensions)
{
  ExpectEachAxisMatches<itk::Image<itk::RGBPixel<unsigned char>, 2>>();
  ExpectEachAxisMatches<Floats4D>(Exactly(2, { 9, 18, 21 }));
}

TEST(RecursiveGaussian, EveryLengthOfTheLastChunk)
{
  for (std::int64_t length = 4; length <= 52; ++length)
  {
    ExpectEachAxisMatches<Floats2D>(Exactly(1, { length, 56 - length, 1 }));
  }
}

TEST(RecursiveGaussian, InPlace)
{
  ParityOptions options = Exactly();
  options.streams = false;
  ExpectEachAxisMatches<Floats3D>(options);
}

TEST(RecursiveGaussian, InfinitiesAndAbsurdSigmas)
{
  ParityOptions extremes = Exactly();
  extremes.patterns = { Pattern::Extremes };
  ExpectEachAxisMatches<Floats2D>(extremes);
  for (const double sigma : { 1e-300, 1e9, 1e300, HUGE_VAL, std::nan("") })
  {
    EXPECT_TRUE(MatchesOnLongLines<Smoothing<Floats2D>>([=](auto & filter, Random &) { filter.SetSigma(sigma); }))
      << "at sigma " << sigma;
  }
}

TEST(SmoothingRecursiveGaussian, Floats)
{
  const auto configure = [](auto & filter, Random & random) {
    auto sigmas = filter.GetSigmaArray();
    std::generate(sigmas.begin(), sigmas.end(), [&] { return random.Real(0.5, 20); });
    filter.SetSigmaArray(sigmas);
    filter.SetInPlace(random.Flip());
  };
  ParityOptions options = Exactly(6);
  options.streams = false;
  EXPECT_TRUE(MatchesOnLongLines<Smoothing<Floats2D>>(configure, options));
  EXPECT_TRUE(MatchesOnLongLines<Smoothing<Floats3D>>(configure, options));
  EXPECT_TRUE(MatchesOnLongLines<Smoothing<Floats4D>>(configure, Exactly(2, { 17, 6, 20 })));
  EXPECT_TRUE((MatchesOnLongLines<Smoothing<itk::Image<itk::Vector<float, 3>, 3>>>(SetAnyScale)));
}

TEST(SmoothingRecursiveGaussian, OtherTypes)
{
  ParityOptions options = Exactly(6);
  options.patterns.push_back(Pattern::Constant);
  EXPECT_TRUE(MatchesOnLongLines<Smoothing<Bytes2D>>(SetAnyScale, options));
  EXPECT_TRUE(MatchesOnLongLines<Smoothing<Shorts3D>>(SetAnyScale, options));
  EXPECT_TRUE(MatchesOnLongLines<Smoothing<Doubles3D>>(SetAnyScale, options));
  EXPECT_TRUE(
    (MatchesOnLongLines<Smoothing<itk::VectorImage<unsigned char, 2>, itk::VectorImage<float, 2>>>(SetAnyScale)));
}

TEST(SmoothingRecursiveGaussian, FewAndManyLinesOnEachKindOfDevice)
{
  ForEachKindOfDevice([] {
    const std::int64_t manyLines = std::int64_t{ TheQueue().GetDevice().computeUnits } * 256 + 1;
    for (const Extent & size : { Extent{ 1201, 37, 1 }, Extent{ 50, manyLines, 1 }, Extent{ manyLines, 35, 1 } })
    {
      EXPECT_TRUE(MatchesOnLongLines<Smoothing<Floats2D>>(SetAnyScale, Exactly(2, size)));
    }
    EXPECT_TRUE((MatchesOnLongLines<Smoothing<itk::Image<itk::Vector<float, 3>, 3>>>(SetAnyScale, Exactly(1))));
  });
}

TEST(SmoothingRecursiveGaussian, RejectsWhatItkRejects)
{
  const auto expectError = [](std::int64_t height, double sigma, double spacing, const char * message) {
    Random     random(1);
    const auto input = MakeImage<Floats2D>({ {}, { 9, height, 1 } }, Pattern::Noise, random);
    input->SetSpacing(spacing);
    const ScopedMode mode(Mode::Auto);
    const auto       expectFrom = [&](const auto & filter) {
      filter->SetInput(input);
      filter->SetSigma(sigma);
      EXPECT_THAT([&] { filter->Update(); }, testing::ThrowsMessage<itk::ExceptionObject>(testing::HasSubstr(message)));
    };
    const auto gaussian = NewDeviceFilter<Gaussian<Floats2D>>();
    gaussian->SetDirection(1);
    expectFrom(gaussian);
    expectFrom(NewDeviceFilter<Smoothing<Floats2D>>());
  };
  expectError(1, 1, 1, "requires a minimum of four pixels");
  expectError(3, 1, 1, "requires a minimum of four pixels");
  expectError(9, 0, 1, "Sigma must be greater than zero");
  expectError(9, -1, 1, "Sigma must be greater than zero");
  expectError(9, 1, 1e-9, "small in this image");
}
} // namespace
} // namespace itkcl::test
