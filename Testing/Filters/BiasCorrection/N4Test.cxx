#include "Parity.h"

#include "itkN4BiasFieldCorrectionImageFilter.h"
#include "itkcl/Settings.h"

#include <iomanip>
#include <numeric>
#include <regex>

namespace itkcl::test
{
namespace
{
template <typename TImage, typename TMask = MaskFor<TImage>, typename TOutput = TImage>
using N4 = itk::N4BiasFieldCorrectionImageFilter<TImage, TMask, TOutput>;

/** Of the bias field, at any pixel. */
constexpr double Tolerance = 1e-3;

const Region Slice{ { 5, -3, 0 }, { 67, 45, 1 } };
const Region Volume{ { 0, 7, -2 }, { 21, 18, 13 } };

/** The pattern, as intensities from 100 to 300 under a smooth bias. The origin is near enough for ITK's floats. */
template <typename TImage>
typename TImage::Pointer
MakeScan(const Region & region, Pattern pattern, Random & random)
{
  const auto values = MakeImage<MaskFor<TImage>>(region, pattern, random);
  RandomizeGeometry(*values, random);
  values->SetOrigin(itk::MakeFilled<typename TImage::PointType>(random.Real(-100, 100)));
  const auto scan = MakeImageLike<TImage>(*values, Pattern::Constant, random);
  for (std::int64_t i = 0; i < Product(region.size); ++i)
  {
    const double x = static_cast<double>(i % region.size[0]) / static_cast<double>(region.size[0]);
    const double depth = static_cast<double>(i) / static_cast<double>(region.Count());
    const double bias = std::exp(0.2 * std::sin(3 * x + 2 * depth));
    scan->GetBufferPointer()[i] =
      static_cast<typename TImage::PixelType>((100 + 0.8 * values->GetBufferPointer()[i]) * bias);
  }
  return scan;
}

/** Noise of `count` values, from `lowest` on. */
template <typename TImage>
typename TImage::Pointer
MakeChoices(const itk::ImageBase<TImage::ImageDimension> & model, int lowest, int count, Random & random)
{
  const auto image = MakeImageLike<TImage>(model, Pattern::Constant, random);
  std::generate_n(image->GetBufferPointer(), image->GetPixelContainer()->Size(), [&] {
    return static_cast<typename TImage::PixelType>(random.Integer(lowest, lowest + count - 1));
  });
  return image;
}

itk::FixedArray<unsigned int, 2>
Pair(unsigned int x, unsigned int y)
{
  return itk::FixedArray<unsigned int, 2>(std::array{ x, y });
}

template <typename TFilter>
void
SetIterations(TFilter & filter, const std::vector<unsigned int> & iterations)
{
  filter.SetNumberOfFittingLevels(static_cast<unsigned int>(iterations.size()));
  filter.SetMaximumNumberOfIterations({ iterations.data(), iterations.size() });
}

/** All that a program can read of a filter's state. */
struct Reading
{
  unsigned int       level;
  unsigned int       iterations;
  float              convergence;
  std::string        latticeGeometry;
  std::vector<float> lattice;
};

template <typename TFilter>
Reading
ReadState(const TFilter & filter)
{
  const auto &       lattice = *filter.GetLogBiasFieldControlPointLattice();
  const auto * const points = lattice.GetBufferPointer()->GetDataPointer();
  std::ostringstream geometry;
  geometry << std::setprecision(12) << lattice.GetLargestPossibleRegion().GetSize() << lattice.GetOrigin()
           << lattice.GetSpacing() << lattice.GetDirection();
  return { filter.GetCurrentLevel(),
           filter.GetElapsedIterations(),
           filter.GetCurrentConvergenceMeasurement(),
           geometry.str(),
           { points, points + lattice.GetBufferedRegion().GetNumberOfPixels() } };
}

void
ExpectAlike(const std::vector<Reading> & actual, const std::vector<Reading> & expected)
{
  ASSERT_EQ(actual.size(), expected.size());
  for (std::size_t i = 0; i < expected.size(); ++i)
  {
    SCOPED_TRACE("reading " + std::to_string(i));
    EXPECT_EQ(actual[i].level, expected[i].level);
    EXPECT_EQ(actual[i].iterations, expected[i].iterations);
    EXPECT_TRUE(std::isnan(expected[i].convergence)
                  ? std::isnan(actual[i].convergence)
                  : std::abs(actual[i].convergence - expected[i].convergence) <= 0.01 * expected[i].convergence + 1e-6)
      << actual[i].convergence << " is not " << expected[i].convergence;
    ASSERT_EQ(actual[i].latticeGeometry, expected[i].latticeGeometry);
    for (std::size_t point = 0; point < expected[i].lattice.size(); ++point)
    {
      ASSERT_NEAR(actual[i].lattice[point], expected[i].lattice[point], Tolerance) << "at point " << point;
    }
  }
}

/** Compares each pixel, and the state at each event and at the end. `setUp(TFilter &, Random &)` sets the input too. */
template <typename TFilter, typename TSetUp>
void
ExpectItksRun(const TSetUp & setUp, int updates = 1)
{
  const GuardedScope guarded;
  const auto         run = [&](const itk::SmartPointer<TFilter> & filter, Mode mode) {
    const ScopedMode     scope(mode);
    Random               random(1);
    std::vector<Reading> readings;
    const auto tag = filter->AddObserver(itk::IterationEvent(),
                                         [&](const itk::EventObject &) { readings.push_back(ReadState(*filter)); });
    setUp(*filter, random);
    for (int update = 0; update < updates; ++update)
    {
      filter->Modified();
      filter->Update();
      readings.push_back(ReadState(*filter));
    }
    filter->RemoveObserver(tag);
    return readings;
  };
  const auto ours = NewDeviceFilter<TFilter>();
  const auto itks = NewItkFilter<TFilter>();
  ExpectAlike(run(ours, Mode::Device), run(itks, Mode::Off));
  EXPECT_TRUE(StageOf(ours).RanOnDevice());

  const double rounding = std::is_integral_v<typename TFilter::OutputImageType::PixelType> ? 1 : 0;
  for (std::size_t i = 0; i < itks->GetOutput()->GetPixelContainer()->Size(); ++i)
  {
    const double expected = itks->GetOutput()->GetBufferPointer()[i];
    ASSERT_NEAR(ours->GetOutput()->GetBufferPointer()[i], expected, Tolerance * std::abs(expected) + rounding) << i;
  }
}

/** For a noisy slice and two short levels, which `configure(filter, scan, random)` may change. */
template <typename TConfigure>
void
ExpectItksRunOnASlice(const TConfigure & configure, int updates = 1)
{
  const auto setUp = [&](N4<Floats2D> & filter, Random & random) {
    const auto scan = MakeScan<Floats2D>(Slice, Pattern::Noise, random);
    filter.SetInput(scan);
    SetIterations(filter, { 2, 2 });
    configure(filter, *scan, random);
  };
  ExpectItksRun<N4<Floats2D>>(setUp, updates);
}

template <typename TFilter>
testing::AssertionResult
MatchesItkIn(const Region & region, int trials = 2)
{
  ParityOptions options;
  options.trials = trials;
  options.region = region;
  options.tolerance = Tolerance;
  const auto setUp = [](TFilter & filter, const Region & whole, Pattern pattern, Random & random) {
    filter.SetInput(MakeScan<typename TFilter::InputImageType>(whole, pattern, random));
    filter.SetMaskImage(MakeChoices<typename TFilter::MaskImageType>(*filter.GetInput(), 0, 4, random));
    SetIterations(filter, { 3, 2, 2 });
  };
  return MatchesItkWith<TFilter>(setUp, options);
}

TEST(N4, RealTypes)
{
  EXPECT_TRUE(MatchesItkIn<N4<Floats2D>>(Slice, 4));
  EXPECT_TRUE(MatchesItkIn<N4<Floats3D>>(Volume));
  EXPECT_TRUE((MatchesItkIn<N4<Floats3D, Floats3D>>(Volume)));
}

TEST(N4, OtherTypes)
{
  EXPECT_TRUE(MatchesItkIn<N4<Doubles2D>>(Slice));
  ExpectItksRun<N4<Shorts2D>>([](auto & filter, Random & random) {
    filter.SetInput(MakeScan<Shorts2D>(Slice, Pattern::Noise, random));
    SetIterations(filter, { 3, 2 });
  });
}

TEST(N4, EachKindOfDevice)
{
  ForEachKindOfDevice([] { EXPECT_TRUE(MatchesItkIn<N4<Floats3D>>(Volume, 1)); });
}

TEST(N4, SizesAroundASegment)
{
  for (const Extent & size : { Extent{ 2, 300, 1 }, { 300, 2, 1 }, { 32, 33, 1 }, { 65, 31, 1 } })
  {
    EXPECT_TRUE(MatchesItkIn<N4<Floats2D>>({ {}, size }, 1));
  }
}

TEST(N4, ConvergesWhenItkDoes)
{
  for (const Pattern pattern : { Pattern::Noise, Pattern::Patches })
  {
    ExpectItksRun<N4<Floats3D>>([&](auto & filter, Random & random) {
      filter.SetInput(MakeScan<Floats3D>(Volume, pattern, random));
      SetIterations(filter, { 20, 20, 3 });
      filter.SetConvergenceThreshold(0.003F);
    });
  }
}

TEST(N4, MaskLabelAndConfidence)
{
  for (const int choice : { 0, 1, 2, 3 })
  {
    ExpectItksRunOnASlice([&](auto & filter, Floats2D & scan, Random & random) {
      filter.SetMaskImage(choice == 3 ? nullptr : MakeChoices<Bytes2D>(scan, 0, 4, random));
      filter.SetMaskLabel(2);
      filter.SetUseMaskLabel(choice % 2 == 1);
      filter.SetConfidenceImage(choice < 2 ? nullptr : MakeChoices<Floats2D>(scan, -1, 9, random));
    });
  }
}

TEST(N4, OrdersAndControlPoints)
{
  for (const unsigned int order : { 1, 2, 5, 7 })
  {
    SCOPED_TRACE(order);
    ExpectItksRunOnASlice([&](auto & filter, Floats2D &, Random &) {
      filter.SetSplineOrder(order);
      filter.SetNumberOfControlPoints(Pair(order + 1, order + 3));
    });
  }
  ExpectItksRunOnASlice([](auto & filter, Floats2D &, Random &) { filter.SetNumberOfControlPoints(Pair(90, 4)); });
}

TEST(N4, HistogramParameters)
{
  for (const unsigned int bins : { 2, 37, 256, 20000 })
  {
    SCOPED_TRACE(bins);
    ExpectItksRunOnASlice([&](auto & filter, Floats2D &, Random &) {
      filter.SetNumberOfHistogramBins(bins);
      filter.SetBiasFieldFullWidthAtHalfMaximum(0.25F);
      filter.SetWienerFilterNoise(0.1F);
    });
  }
  ExpectItksRunOnASlice([](auto & filter, Floats2D &, Random &) { filter.SetBiasFieldFullWidthAtHalfMaximum(0); });
}

TEST(N4, LevelsWithoutIterationsAndUnevenLevels)
{
  ExpectItksRunOnASlice([](auto & filter, Floats2D &, Random &) { SetIterations(filter, { 2, 0, 1, 0 }); });
  ExpectItksRunOnASlice([](auto & filter, Floats2D &, Random &) {
    SetIterations(filter, { 1, 1, 1, 1, 1 });
    filter.SetNumberOfFittingLevels(Pair(1, 5));
  });
}

TEST(N4, DarkestPixelsComeFirst)
{
  ExpectItksRunOnASlice(
    [](auto &, Floats2D & scan, Random &) { std::iota(scan.GetBufferPointer(), scan.GetBufferPointer() + 9, 20.0F); });
}

TEST(N4, DegenerateImages)
{
  ExpectItksRunOnASlice([](auto &, Floats2D & scan, Random &) { scan.FillBuffer(7); });
  ExpectItksRunOnASlice([](auto &, Floats2D & scan, Random &) {
    std::fill_n(scan.GetBufferPointer() + 500, 300, 0.0F);
    std::fill_n(scan.GetBufferPointer() + 900, 30, -1.0F);
  });
  ExpectItksRunOnASlice([](auto & filter, Floats2D & scan, Random & random) {
    filter.SetMaskImage(MakeChoices<Bytes2D>(scan, 0, 1, random));
  });
}

TEST(N4, GoesOnFromItsLatticeInASecondRun)
{
  ExpectItksRunOnASlice([](auto &, Floats2D &, Random &) {}, 2);
}

TEST(N4, AnObserverCanEndALevel)
{
  ExpectItksRunOnASlice([](auto & filter, Floats2D &, Random &) {
    SetIterations(filter, { 50, 50 });
    filter.AddObserver(itk::IterationEvent(), [&filter](const itk::EventObject &) {
      filter.SetConvergenceThreshold(filter.GetElapsedIterations() == 3 ? 1 : 0);
    });
  });
}

itk::SmartPointer<N4<Floats2D>>
NewFilterForASlice(const Region & region = Slice)
{
  Random     random(1);
  const auto filter = NewDeviceFilter<N4<Floats2D>>();
  filter->SetInput(MakeScan<Floats2D>(region, Pattern::Noise, random));
  SetIterations(*filter, { 3, 2 });
  return filter;
}

TEST(N4, PrintsTheStateOfTheLastRun)
{
  for (const Mode mode : { Mode::Device, Mode::Off })
  {
    const ScopedMode scope(mode);
    const auto       filter = NewFilterForASlice();
    filter->SetConvergenceThreshold(0);
    filter->Update();
    std::ostringstream text;
    filter->Print(text);
    const std::regex state(R"(Measurement: 0\.0.*\s+CurrentLevel: 2\s+ElapsedIterations: 3\s+\w+Lattice: \s+Image)");
    EXPECT_TRUE(std::regex_search(text.str(), state)) << text.str();
    EXPECT_EQ(text.str().find("CurrentLevel"), text.str().rfind("CurrentLevel"));
  }
}

TEST(N4, HasItsResultsByTheLastProgressEvent)
{
  const ScopedMode scope(Mode::Device);
  const auto       filter = NewFilterForASlice();
  unsigned int     level = 0;
  filter->AddObserver(itk::ProgressEvent(), [&](const itk::EventObject &) { level = filter->GetCurrentLevel(); });
  filter->Update();
  EXPECT_EQ(level, 2U);
}

TEST(N4, AbortsBetweenIterations)
{
  const ScopedMode   scope(Mode::Device);
  const GuardedScope guarded;
  const auto         filter = NewFilterForASlice();
  int                events = 0;
  filter->AddObserver(itk::IterationEvent(),
                      [&](const itk::EventObject &) { filter->SetAbortGenerateData(++events == 2); });
  EXPECT_THROW(filter->Update(), itk::ProcessAborted);
  EXPECT_EQ(events, 2);
}

TEST(N4, LeavesPixelsThatAreNotFiniteToItk)
{
  const ScopedMode scope(Mode::Auto);
  for (const float pixel : { NAN, INFINITY })
  {
    const auto filter = NewFilterForASlice();
    const_cast<Floats2D *>(filter->GetInput())->GetBufferPointer()[99] = pixel;
    std::vector<unsigned int> seen;
    filter->AddObserver(itk::IterationEvent(),
                        [&](const itk::EventObject &) { seen.push_back(filter->GetElapsedIterations()); });
    filter->Update();
    EXPECT_FALSE(StageOf(filter).RanOnDevice());
    EXPECT_EQ(seen.at(0), 1U);
    EXPECT_EQ(filter->GetCurrentLevel(), 2U);
  }
}

TEST(N4, RefusesAbsurdParametersBeforeAnyEvent)
{
  using Filter = N4<Floats2D>;
  const auto expectRefusal = [](const itk::SmartPointer<Filter> & filter, void (*change)(Filter &)) {
    const ScopedMode scope(Mode::Device);
    change(*filter);
    filter->AddObserver(itk::IterationEvent(), [](const itk::EventObject &) { ADD_FAILURE(); });
    EXPECT_THROW(filter->Update(), itk::ExceptionObject);
  };
  const std::vector<void (*)(Filter &)> changes{
    [](Filter & filter) { filter.SetNumberOfFittingLevels(3); },
    [](Filter & filter) { SetIterations(filter, { 0, 1 }); },
    [](Filter & filter) { SetIterations(filter, std::vector(40, 1U)); },
    [](Filter & filter) { filter.SetConvergenceThreshold(NAN); },
    [](Filter & filter) { filter.SetSplineOrder(0); },
    [](Filter & filter) { filter.SetSplineOrder(1000000000); },
    [](Filter & filter) { filter.SetNumberOfControlPoints(3); },
    [](Filter & filter) { filter.SetNumberOfControlPoints(1000000000); },
    [](Filter & filter) { filter.SetNumberOfHistogramBins(1); },
    [](Filter & filter) { filter.SetNumberOfHistogramBins(1000000000); },
    [](Filter & filter) { const_cast<Floats2D *>(filter.GetInput())->SetOrigin(itk::MakePoint(1e6 + 0.03, 0.0)); }
  };
  for (const auto change : changes)
  {
    expectRefusal(NewFilterForASlice(), change);
  }
  expectRefusal(NewFilterForASlice({ {}, { 50, 1, 1 } }), [](Filter &) {});
}
} // namespace
} // namespace itkcl::test
