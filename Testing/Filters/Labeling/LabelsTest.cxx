// The filters that take labels. Their bases run ITK's filters inside, so those are the harness's oracles; one test each
// holds a base to ITK's own class.

#include "Redraw.h"

#include "itkCLLabelStatisticsBase.h"
#include "itkCLRelabelComponentBase.h"
#include "itkcl/Settings.h"

#include <gmock/gmock.h>

namespace itkcl::test
{
namespace
{
using Labels2D = itk::Image<std::uint32_t, 2>;
using Labels3D = itk::Image<std::uint32_t, 3>;
using Words2D = itk::Image<std::uint16_t, 2>;

template <typename TInput, typename TOutput = TInput>
using Relabel = itk::CLRelabelComponentBase<TInput, TOutput>;
template <typename TImage, typename TLabel>
using Measurer = itk::CLLabelStatisticsBase<TImage, itk::Image<TLabel, TImage::ImageDimension>>;

template <typename TFilter>
std::vector<double>
SizesOf(TFilter & filter)
{
  std::vector<double> sizes{ static_cast<double>(filter.GetOriginalNumberOfObjects()),
                             static_cast<double>(filter.GetNumberOfObjects()) };
  sizes.insert(sizes.end(), filter.GetSizeOfObjectsInPixels().begin(), filter.GetSizeOfObjectsInPixels().end());
  sizes.insert(
    sizes.end(), filter.GetSizeOfObjectsInPhysicalUnits().begin(), filter.GetSizeOfObjectsInPhysicalUnits().end());
  for (const int label : { 0, 1, 30000 })
  {
    sizes.insert(
      sizes.end(),
      { static_cast<double>(filter.GetSizeOfObjectInPixels(label)), filter.GetSizeOfObjectInPhysicalUnits(label) });
  }
  return sizes;
}

template <typename TFilter>
testing::AssertionResult
RelabelingMatches(const ParityOptions & options)
{
  const auto configure = [](TFilter & filter, Random & random) {
    if (random.Flip())
    {
      Redraw(filter.GetInput(), [](const Extent &, auto label) { return label % 50; });
    }
    filter.SetSortByObjectSize(random.Integer(0, 2) != 0);
    filter.SetMinimumObjectSize(random.Pick<int>({ 0, 2, 300 }));
  };
  return MatchesItk<TFilter>(configure, options, SizesOf<TFilter>);
}

/** All that ITK's class has too. */
template <typename TFilter>
std::vector<double>
CommonResultsOf(TFilter & filter)
{
  auto labels = filter.GetValidLabelValues();
  std::sort(labels.begin(), labels.end());
  labels.push_back(123); // Usually absent.
  std::vector<double> results{ static_cast<double>(filter.GetNumberOfLabels()) };
  for (const auto label : labels)
  {
    results.insert(results.end(),
                   { static_cast<double>(label),
                     static_cast<double>(filter.HasLabel(label)),
                     static_cast<double>(filter.GetCount(label)),
                     filter.GetMinimum(label),
                     filter.GetMaximum(label),
                     filter.GetSum(label),
                     filter.GetMean(label),
                     filter.GetVariance(label),
                     filter.GetSigma(label),
                     static_cast<double>(filter.GetRegion(label).GetNumberOfPixels()) });
    const auto box = filter.GetBoundingBox(label);
    results.insert(results.end(), box.begin(), box.end());
  }
  return results;
}

template <typename TFilter>
std::vector<double>
ResultsOf(TFilter & filter)
{
  std::vector<double> results = CommonResultsOf(filter);
  for (const auto label : filter.GetValidLabelValues())
  {
    const auto centroid = filter.GetCentroid(label);
    results.insert(results.end(), centroid.begin(), centroid.end());
    results.push_back(filter.GetPhysicalSize(label));
  }
  return results;
}

/** With two labels, with patches, or with another label at nearly every pixel. */
template <typename TFilter>
testing::AssertionResult
StatisticsMatch(const ParityOptions & options)
{
  const auto configure = [](TFilter & filter, Random & random) {
    const auto pattern =
      random.Pick<Pattern>({ Pattern::Noise, Pattern::Patches, Pattern::Patches, Pattern::Extremes });
    const auto labels = MakeImageLike<typename TFilter::LabelImageType>(*filter.GetInput(), pattern, random);
    if (random.Integer(0, 3) == 0)
    {
      Redraw(labels.get(), [](const Extent &, auto label) { return label & 1; });
    }
    filter.SetLabelInput(labels);
    filter.SetNumberOfStreamDivisions(random.Integer(1, 3));
  };
  return MatchesItk<TFilter>(configure, options, ResultsOf<TFilter>);
}

TEST(RelabelComponent, MatchesItk)
{
  EXPECT_TRUE(RelabelingMatches<Relabel<Labels3D>>({ 12, 20000 }));
  EXPECT_TRUE(RelabelingMatches<Relabel<Shorts2D>>(
    { 12, 20000, { Pattern::Noise, Pattern::Patches, Pattern::Extremes, Pattern::Constant } }));
  EXPECT_TRUE((RelabelingMatches<Relabel<itk::Image<std::uint64_t, 3>, Floats3D>>(
    { 4, 20000, { Pattern::Extremes, Pattern::Patches } })));
}

TEST(RelabelComponent, EachKindOfDevice)
{
  ForEachKindOfDevice([] { EXPECT_TRUE(RelabelingMatches<Relabel<Labels3D>>({ 2, 20000 })); });
}

TEST(RelabelComponent, AgreesWithItksOwnClassInPlaceToo)
{
  const auto run = [](auto filter, Mode mode, bool inPlace) {
    Random     random(1);
    const auto input = MakeImage<Shorts2D>({ { 3, -4, 0 }, { 90, 70, 1 } }, Pattern::Patches, random);
    RandomizeGeometry(*input, random);
    const ScopedMode scope(mode);
    filter->SetInput(input);
    filter->SetMinimumObjectSize(40);
    filter->SetInPlace(inPlace);
    filter->Update();
    return filter;
  };
  const auto theirs = run(itk::RelabelComponentImageFilter<Shorts2D, Shorts2D>::New(), Mode::Off, false);
  for (const Mode mode : { Mode::Device, Mode::Off })
  {
    for (const bool inPlace : { false, true })
    {
      const auto ours = run(NewDeviceFilter<Relabel<Shorts2D>>(), mode, inPlace);
      EXPECT_TRUE(SamePixels(ours->GetOutput(), theirs->GetOutput()));
      EXPECT_EQ(SizesOf(*ours), SizesOf(*theirs));
      EXPECT_EQ(dynamic_cast<decltype(theirs.get())>(ours.get()), nullptr);
    }
  }
}

TEST(RelabelComponent, RejectsMoreObjectsThanTheOutputHolds)
{
  Random     random(1);
  const auto input = MakeImage<Words2D>({ {}, { 257, 2, 1 } }, Pattern::Constant, random);
  Redraw(input.get(), [](const Extent & at, int) { return at == Extent{ 9, 0, 0 } ? 0 : at[0]; });
  for (const Mode mode : { Mode::Device, Mode::Off })
  {
    const ScopedMode scope(mode);
    const auto       filter = NewDeviceFilter<Relabel<Words2D, Bytes2D>>();
    filter->SetInput(input);
    EXPECT_THAT([&] { filter->Update(); },
                testing::ThrowsMessage<itk::ExceptionObject>(testing::HasSubstr("Too many objects")));
    filter->SetMinimumObjectSize(2);
    filter->Update();
    EXPECT_EQ(filter->GetNumberOfObjects(), 255U);
  }
}

TEST(LabelStatistics, MatchesItk)
{
  EXPECT_TRUE((StatisticsMatch<Measurer<Floats3D, std::uint32_t>>({ 12, 10000, { Pattern::Noise } })));
  EXPECT_TRUE(
    (StatisticsMatch<Measurer<Shorts2D, std::uint8_t>>({ 12, 200000, { Pattern::Noise, Pattern::Extremes } })));
  EXPECT_TRUE((StatisticsMatch<Measurer<Doubles3D, std::int64_t>>({ 4, 10000, { Pattern::Noise } })));
}

TEST(LabelStatistics, EachKindOfDevice)
{
  ForEachKindOfDevice(
    [] { EXPECT_TRUE((StatisticsMatch<Measurer<Floats3D, std::uint32_t>>({ 3, 10000, { Pattern::Noise } }))); });
}

TEST(LabelStatistics, GivesTheSameBitsInEveryRun)
{
  Random     random(1);
  const auto input = MakeImage<Floats2D>({ {}, { 400, 300, 1 } }, Pattern::Noise, random);
  const auto labels = MakeImageLike<Labels2D>(*input, Pattern::Noise, random);
  Redraw(labels.get(), [](const Extent &, auto label) { return label % 7; });
  const ScopedMode scope(Mode::Device);
  const auto       run = [&] {
    const auto filter = NewDeviceFilter<Measurer<Floats2D, std::uint32_t>>();
    filter->SetInput(input);
    filter->SetLabelInput(labels);
    filter->Update();
    return ResultsOf(*filter);
  };
  const std::vector<double> first = run();
  for (int repeat = 0; repeat < 5; ++repeat)
  {
    EXPECT_EQ(run(), first);
  }
}

TEST(LabelStatistics, TheTallestColumns)
{
  const ScopedDevices scope(Masked([](Device & device) { device.computeUnits = 1; }));
  EXPECT_TRUE((
    StatisticsMatch<Measurer<Shorts2D, std::uint8_t>>({ 2, 0, { Pattern::Noise }, false, { {}, { 1201, 1400, 1 } } })));
}

TEST(LabelStatistics, AgreesWithItksOwnClassOnNaNAndInfinities)
{
  Random                     random(1);
  const auto                 input = MakeImage<Floats2D>({ { 3, -4, 0 }, { 60, 50, 1 } }, Pattern::Constant, random);
  const auto                 labels = MakeImageLike<Labels2D>(*input, Pattern::Constant, random);
  const std::array<float, 6> oddValues{ 1, NAN, INFINITY, -INFINITY, NAN, INFINITY };
  Redraw(labels.get(), [](const Extent & at, auto) { return at[0] / 10; });
  Redraw(input.get(), [&](const Extent & at, float) {
    return at[1] == 7 || at[0] >= 40 ? oddValues[at[0] / 10] : static_cast<float>(at[1]);
  });
  const auto run = [&](const auto & filter, Mode mode) {
    const ScopedMode scope(mode);
    filter->SetInput(input);
    filter->SetLabelInput(labels);
    filter->Update();
    return CommonResultsOf(*filter);
  };
  const auto expected = run(itk::LabelStatisticsImageFilter<Floats2D, Labels2D>::New(), Mode::Off);
  for (const Mode mode : { Mode::Device, Mode::Off })
  {
    EXPECT_THAT(run(NewDeviceFilter<Measurer<Floats2D, std::uint32_t>>(), mode),
                testing::Pointwise(testing::NanSensitiveDoubleEq(), expected));
  }
}

TEST(LabelStatistics, CentroidAndSizeArePhysical)
{
  Random     random(1);
  const auto input = MakeImage<Floats2D>({ { 10, -20, 0 }, { 8, 6, 1 } }, Pattern::Noise, random);
  input->SetSpacing(itk::MakeVector(0.5, 3.0));
  input->SetOrigin(itk::MakePoint(100.0, 200.0));
  auto mirrored = input->GetDirection();
  mirrored(0, 0) = -1;
  input->SetDirection(mirrored);
  const auto labels = MakeImageLike<Labels2D>(*input, Pattern::Constant, random);
  Redraw(labels.get(), [](const Extent & at, auto) { return at[0] >= 4 && at[1] < 3 ? 7 : 0; });

  const ScopedMode scope(Mode::Device);
  const auto       filter = NewDeviceFilter<Measurer<Floats2D, std::uint32_t>>();
  filter->SetInput(input);
  filter->SetLabelInput(labels);
  filter->Update();
  EXPECT_EQ(filter->GetCentroid(7), itk::MakePoint(100 - 0.5 * 15.5, 200 + 3.0 * -19));
  EXPECT_EQ(filter->GetPhysicalSize(7), 12 * 1.5);
}
} // namespace
} // namespace itkcl::test
