#include "Parity.h"

#include "itkMinimumMaximumImageFilter.h"
#include "itkStatisticsImageFilter.h"
#include "itkcl/Settings.h"

namespace itkcl::test
{
namespace
{
template <typename TImage>
using Statistics = itk::StatisticsImageFilter<TImage>;

template <typename TImage>
std::vector<double>
ResultsOf(Statistics<TImage> & filter)
{
  return { static_cast<double>(filter.GetMinimum()),
           static_cast<double>(filter.GetMaximum()),
           filter.GetMean(),
           filter.GetSigma(),
           filter.GetVariance(),
           filter.GetSum(),
           filter.GetSumOfSquares() };
}

template <typename TImage>
testing::AssertionResult
MatchesInPieces(const ParityOptions & options)
{
  const auto configure = [](auto & filter, Random & random) {
    filter.SetNumberOfStreamDivisions(random.Integer(1, 3));
  };
  return MatchesItk<Statistics<TImage>>(configure, options, ResultsOf<TImage>);
}

TEST(Statistics, EveryType)
{
  ForEachImageType(
    [](auto * image) { EXPECT_TRUE(MatchesInPieces<std::remove_pointer_t<decltype(image)>>({ 4, 200000 })); });
}

TEST(Statistics, ExtremesOfTheType)
{
  const ParityOptions options{ 3, 0, { Pattern::Extremes }, false, { {}, { 50, 40, 3 } } };
  EXPECT_TRUE(MatchesInPieces<Shorts3D>(options));
  EXPECT_TRUE(MatchesInPieces<Floats3D>(options));
  EXPECT_TRUE((MatchesInPieces<itk::Image<std::uint64_t, 3>>(options)));
}

TEST(Statistics, EachKindOfDevice)
{
  ForEachKindOfDevice([] { EXPECT_TRUE(MatchesInPieces<Floats3D>({ 3, 200000 })); });
}

TEST(Statistics, SumsLoseNoBitsAndTheVarianceIsNeverNegative)
{
  Random           random(1);
  const ScopedMode mode(Mode::Device);
  for (int trial = 0; trial < 20; ++trial)
  {
    const auto input = MakeImage<Doubles2D>({ {}, { 999, 301, 1 } }, Pattern::Constant, random);
    const auto statistics = NewDeviceFilter<Statistics<Doubles2D>>();
    statistics->SetInput(input);
    statistics->Update();
    const double value = input->GetPixel({ 0, 0 });
    EXPECT_DOUBLE_EQ(statistics->GetSum(), 999 * 301 * value);
    EXPECT_DOUBLE_EQ(statistics->GetSumOfSquares(), 999 * 301 * (value * value));
    EXPECT_LE(statistics->GetSigma(), 1e-7 * std::abs(value));
  }
}

TEST(Statistics, MergesPiecesThatFellBack)
{
  Random     random(1);
  const auto input = MakeImage<Shorts3D>({ {}, { 20, 20, 9 } }, Pattern::Noise, random);
  const auto ours = NewDeviceFilter<Statistics<Shorts3D>>();
  const auto theirs = NewItkFilter<Statistics<Shorts3D>>();
  ours->AddObserver(itk::ProgressEvent(),
                    [&](const itk::EventObject &) { SetMemoryLimit(ours->GetCurrentRequestNumber() >= 0 ? 1 : 0); });
  const std::uint64_t uploads = TheQueue().GetCounters().uploads;
  for (const auto & filter : { ours, theirs })
  {
    filter->SetInput(input);
    filter->SetNumberOfStreamDivisions(3);
    filter->Update();
  }
  SetMemoryLimit(0);
  EXPECT_EQ(TheQueue().GetCounters().uploads, uploads + 1);
  EXPECT_FALSE(StageOf(ours).RanOnDevice());
  EXPECT_EQ(ResultsOf(*ours), ResultsOf(*theirs));
}

TEST(Statistics, FourDimensions)
{
  EXPECT_TRUE((MatchesInPieces<itk::Image<float, 4>>({ 4, 5000 })));
}

template <typename TImage>
testing::AssertionResult
FindsItksExtremes()
{
  using Filter = itk::MinimumMaximumImageFilter<TImage>;
  const auto configure = [](Filter & filter, Random & random) {
    filter.SetNumberOfStreamDivisions(random.Integer(1, 3));
  };
  const ParityOptions options{ 6, 20000, { Pattern::Noise, Pattern::Patches, Pattern::Extremes }, false, {}, 0, 0 };
  return MatchesItk<Filter>(
    configure, options, +[](Filter & filter) {
      return std::vector{ static_cast<double>(filter.GetMinimum()), static_cast<double>(filter.GetMaximum()) };
    });
}

TEST(MinimumMaximum, TypesAndDimensions)
{
  EXPECT_TRUE(FindsItksExtremes<Floats3D>());
  EXPECT_TRUE((FindsItksExtremes<itk::Image<float, 4>>()));
  EXPECT_TRUE((FindsItksExtremes<itk::Image<std::uint64_t, 3>>()));
  EXPECT_TRUE(FindsItksExtremes<Shorts2D>());
}
} // namespace
} // namespace itkcl::test
