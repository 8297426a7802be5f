#include "Parity.h"

#include "itkCLCannyEdgeDetectionBase.h"

#include <gmock/gmock.h>

namespace itkcl::test
{
namespace
{
template <typename TImage>
using Canny = itk::CLCannyEdgeDetectionBase<TImage, TImage>;

template <typename TImage>
std::vector<double>
Strengths(Canny<TImage> & filter)
{
  const TImage & image = *filter.GetNonMaximumSuppressionImage();
  return { image.GetBufferPointer(), image.GetBufferPointer() + image.GetBufferedRegion().GetNumberOfPixels() };
}

/** The edges and the suppression image must be identical. Thresholds come in either order. */
template <typename TImage>
testing::AssertionResult
Matches(ParityOptions options = {}, const std::vector<double> & variances = { 0, 0.5, 2 })
{
  const auto configure = [&](Canny<TImage> & filter, Random & random) {
    typename Canny<TImage>::ArrayType variance;
    std::generate(variance.begin(), variance.end(), [&] { return random.Pick(variances); });
    filter.SetVariance(variance);
    filter.SetMaximumError(random.Pick<double>({ 0.01, 0.1 }));
    filter.SetLowerThreshold(random.Pick<float>({ 0, 2e4, 5e4, 2e5 }));
    filter.SetUpperThreshold(random.Pick<float>({ 4e4, 1e5, 3e5 }));
    filter.GetNonMaximumSuppressionImage();
  };
  options.tolerance = options.measureTolerance = 0;
  return MatchesItk<Canny<TImage>>(configure, options, Strengths<TImage>);
}

TEST(Canny, Floats)
{
  EXPECT_TRUE(Matches<Floats2D>({ 12, 10000 }));
  EXPECT_TRUE(Matches<Floats3D>({ 8, 10000 }));
}

TEST(Canny, Doubles)
{
  EXPECT_TRUE(Matches<Doubles2D>({ 6, 10000 }, { 0 }));
  EXPECT_TRUE(Matches<Doubles3D>({ 6, 10000 }, { 0 }));
}

TEST(Canny, ExtremePixelsAndVariances)
{
  EXPECT_TRUE(Matches<Floats2D>({ 4, 2000, { Pattern::Extremes, Pattern::Constant } }, { 0 }));
  EXPECT_TRUE(Matches<Floats2D>({ 2, 2000 }, { 1e9, std::nan("") }));
  EXPECT_TRUE(Matches<Floats2D>({ 2, 2000 }, { 170 }));
}

TEST(Canny, EachKindOfDevice)
{
  ForEachKindOfDevice([] { EXPECT_TRUE(Matches<Floats3D>({ 2, 10000 }, { 0 })); });
}

class CannyOfNoise : public testing::Test
{
protected:
  CannyOfNoise()
  {
    Random     random(1);
    const auto input = MakeImage<Floats2D>({ {}, { 61, 40, 1 } }, Pattern::Noise, random);
    for (const auto & filter : { m_Ours, m_Theirs })
    {
      filter->SetInput(input);
      filter->SetLowerThreshold(2e5);
      filter->SetUpperThreshold(9e5);
    }
  }

  Canny<Floats2D>::Pointer m_Ours = NewDeviceFilter<Canny<Floats2D>>();
  Canny<Floats2D>::Pointer m_Theirs = NewItkFilter<Canny<Floats2D>>();
};

TEST_F(CannyOfNoise, GivesTheSuppressionImageAfterTheUpdate)
{
  m_Ours->Update();
  m_Theirs->Update();
  EXPECT_TRUE(SamePixels(m_Ours->GetOutput(), m_Theirs->GetOutput()));
  EXPECT_THAT(Strengths(*m_Ours), testing::AllOf(testing::SizeIs(61 * 40), testing::Eq(Strengths(*m_Theirs))));
  EXPECT_TRUE(StageOf(m_Ours).RanOnDevice());
}

TEST_F(CannyOfNoise, RejectsAnErrorBoundAsItkDoes)
{
  for (const auto & filter : { m_Ours, m_Theirs })
  {
    filter->SetMaximumError(1.5);
    EXPECT_THAT([&] { filter->Update(); },
                testing::ThrowsMessage<itk::ExceptionObject>(testing::HasSubstr("Maximum Error")));
  }
}

TEST_F(CannyOfNoise, NeedsDouble)
{
  const ScopedDevices scope(Masked([](Device & device) { device.hasDouble = false; }));
  m_Ours->Update();
  m_Theirs->Update();
  EXPECT_THAT(StageOf(m_Ours).GetFallbackReason(), testing::HasSubstr("double"));
  EXPECT_TRUE(SamePixels(m_Ours->GetOutput(), m_Theirs->GetOutput()));
}
} // namespace
} // namespace itkcl::test
