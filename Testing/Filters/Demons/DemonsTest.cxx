#include "Fields.h"

#include "itkDemonsRegistrationFilter.h"
#include "itkDiffeomorphicDemonsRegistrationFilter.h"
#include "itkFastSymmetricForcesDemonsRegistrationFilter.h"
#include "itkNearestNeighborInterpolateImageFunction.h"

namespace itkcl::test
{
namespace
{
using Gradient = itk::ESMDemonsRegistrationFunctionEnums::Gradient;

template <typename TImage, typename TReal = double>
using Classic = itk::DemonsRegistrationFilter<TImage, TImage, Field<TReal, TImage::ImageDimension>>;
template <typename TImage, typename TReal = double>
using Additive = itk::FastSymmetricForcesDemonsRegistrationFilter<TImage, TImage, Field<TReal, TImage::ImageDimension>>;
template <typename TImage, typename TReal = double>
using Diffeomorphic = itk::DiffeomorphicDemonsRegistrationFilter<TImage, TImage, Field<TReal, TImage::ImageDimension>>;

/** The images' regions differ a little. Along an axis of one pixel, ITK's ESM function reads outside its image. */
template <typename TFilter>
void
SetImages(TFilter & filter, Region region, Pattern pattern, Random & random)
{
  using Image = typename TFilter::FixedImageType;
  Region other = region;
  for (unsigned int axis = 0; axis < Image::ImageDimension; ++axis)
  {
    region.size[axis] = std::max<std::int64_t>(region.size[axis], 2);
    other.size[axis] += random.Integer(1, 3);
    other.index[axis] += random.Integer(-1, 1);
  }
  const auto fixed = MakeImage<Image>(region, pattern, random);
  const auto moving = MakeImage<Image>(other, pattern, random);
  PlaceAtRandom(*fixed, random);
  moving->CopyInformation(fixed);
  moving->SetRegions(ToItkRegion<Image::ImageDimension>(other));
  filter.SetFixedImage(fixed);
  filter.SetMovingImage(moving);
}

template <typename TFilter>
std::vector<double>
Measures(TFilter & filter)
{
  return { filter.GetMetric(), filter.GetRMSChange(), static_cast<double>(filter.GetElapsedIterations()) };
}

/** Randomizes what the three filters share, and then calls `configure(filter, random)`. */
template <typename TFilter, typename TConfigure>
testing::AssertionResult
Registers(const ParityOptions & options, const TConfigure & configure)
{
  const auto setUp = [&](TFilter & filter, const Region & region, Pattern pattern, Random & random) {
    using Vectors = typename TFilter::DisplacementFieldType;
    SetImages(filter, region, pattern, random);
    if (random.Flip())
    {
      filter.SetInitialDisplacementField(
        Shortened(MakeImageLike<Vectors>(*filter.GetFixedImage(), pattern, random), 2));
    }
    filter.SetNumberOfIterations(random.Integer(1, 5));
    filter.SetSmoothDisplacementField(random.Integer(0, 3) != 0);
    filter.SetSmoothUpdateField(random.Integer(0, 2) == 0);
    filter.SetIntensityDifferenceThreshold(random.Pick<double>({ 0.001, 0.001, 2e4 }));
    filter.SetMaximumRMSError(random.Pick<double>({ 0, 0, 0.15 }));
    configure(filter, random);
  };
  return MatchesItkWith<TFilter>(setUp, options, Measures<TFilter>);
}

const auto keepDefaults = [](auto &, Random &) {};

TEST(Demons, MatchesItk)
{
  ForEachKindOfDevice([] { EXPECT_TRUE(Registers<Classic<Floats3D>>(Exactly(12), keepDefaults)); });
  EXPECT_TRUE((Registers<Classic<Floats2D, float>>(Exactly(12), keepDefaults)));
}

TEST(Demons, IntegerPixels)
{
  EXPECT_TRUE(Registers<Classic<Bytes2D>>(Exactly(8), keepDefaults));
}

TEST(Demons, MovingImageOnAnotherGrid)
{
  const auto configure = [](auto & filter, Random & random) {
    auto &     moving = const_cast<Floats3D &>(*filter.GetMovingImage());
    const auto first = moving.GetBufferedRegion().GetIndex();
    const auto corner = moving.TransformIndexToPhysicalPoint<double>(first);
    moving.SetSpacing(moving.GetSpacing() * 1.3);
    moving.SetOrigin(moving.GetOrigin() + (corner - moving.TransformIndexToPhysicalPoint<double>(first)));
    filter.SetUseMovingImageGradient(random.Flip());
  };
  EXPECT_TRUE(Registers<Classic<Floats3D>>(Exactly(12), configure));
}

TEST(Demons, WideAndUnevenSmoothing)
{
  const auto configure = [](auto & filter, Random & random) {
    filter.SetStandardDeviations(itk::MakeVector(random.Pick<double>({ 1, 12 }), 12.0));
    filter.SetUpdateFieldStandardDeviations(itk::MakeVector(0.0, 1.0));
    filter.SetMaximumKernelWidth(random.Pick<unsigned int>({ 18, 30 }));
  };
  EXPECT_TRUE((Registers<Classic<Floats2D, float>>(Exactly(10), configure)));
}

TEST(Demons, ExtremePixels)
{
  ParityOptions options = Exactly(6);
  options.patterns = { Pattern::Extremes };
  EXPECT_TRUE(Registers<Classic<Floats3D>>(options, keepDefaults));
}

TEST(Demons, ManyIterationsStayIdentical)
{
  const auto configure = [](auto & filter, Random &) {
    filter.SetNumberOfIterations(100);
    filter.SetMaximumRMSError(0);
  };
  EXPECT_TRUE((Registers<Classic<Floats2D, float>>(Exactly(2), configure)));
  EXPECT_TRUE((Registers<Diffeomorphic<Floats2D, float>>(Exactly(2), configure)));
}

const auto limitSteps = [](auto & filter, Random & random) {
  filter.SetMaximumUpdateStepLength(random.Pick<double>({ 0, 0.2, 0.5, 2 }));
};

TEST(FastSymmetricForcesDemons, EveryGradient)
{
  for (const Gradient gradient :
       { Gradient::Symmetric, Gradient::Fixed, Gradient::WarpedMoving, Gradient::MappedMoving })
  {
    const auto configure = [=](auto & filter, Random & random) {
      limitSteps(filter, random);
      filter.SetUseGradientType(gradient);
    };
    EXPECT_TRUE(Registers<Additive<Floats3D>>(Exactly(10), configure)) << static_cast<int>(gradient);
  }
}

TEST(FastSymmetricForcesDemons, IntegerPixelsAreTruncatedAndTheHighestIsOutside)
{
  ParityOptions options = Exactly(12);
  options.patterns.push_back(Pattern::Extremes);
  EXPECT_TRUE(Registers<Additive<Shorts2D>>(options, limitSteps));
}

TEST(DiffeomorphicDemons, MatchesItk)
{
  const auto configure = [](auto & filter, Random & random) {
    limitSteps(filter, random);
    filter.SetUseFirstOrderExp(random.Integer(0, 3) == 0);
    // Unlimited steps across a faint edge can be longer than ITK's count of squarings is defined for.
    filter.SetIntensityDifferenceThreshold(1);
  };
  ForEachKindOfDevice([&] { EXPECT_TRUE(Registers<Diffeomorphic<Floats3D>>(Exactly(16), configure)); });
  EXPECT_TRUE((Registers<Diffeomorphic<Floats2D, float>>(Exactly(16), configure)));
}

/** What an observer sees that changes a parameter and a pixel, and stops the registration. */
template <typename TFilter>
std::vector<double>
Observe(const itk::SmartPointer<TFilter> & filter, Mode mode)
{
  Random random(1);
  SetImages(*filter, { {}, { 19, 11, 7 } }, Pattern::Noise, random);
  std::vector<double> seen;
  filter->AddObserver(itk::IterationEvent(), [&](const itk::EventObject &) {
    const std::vector<double> measures = Measures(*filter);
    seen.insert(seen.end(), measures.begin(), measures.end());
    seen.push_back(filter->GetOutput()->GetPixel({ 9, 5, 3 })[1]);
    filter->GetOutput()->GetPixel({ 9, 5, 2 })[1] += 0.25;
    filter->SetSmoothUpdateField(!filter->GetSmoothUpdateField());
    if (filter->GetElapsedIterations() == 4)
    {
      filter->StopRegistration();
    }
  });
  const ScopedMode scope(mode);
  filter->Update();
  seen.push_back(filter->GetOutput()->GetPixel({ 9, 5, 2 })[1]);
  return seen;
}

template <typename TFilter>
void
ExpectSameObservations()
{
  const std::vector<double> expected = Observe(NewItkFilter<TFilter>(), Mode::Off);
  const std::vector<double> actual = Observe(NewDeviceFilter<TFilter>(), Mode::Device);
  ASSERT_EQ(expected.size(), 17U);
  ASSERT_EQ(actual.size(), expected.size());
  for (std::size_t i = 0; i < expected.size(); ++i)
  {
    EXPECT_NEAR(actual[i], expected[i], 1e-12 * std::abs(expected[i])) << i;
  }
}

TEST(Demons, ObserversSeeAndSteerEachIteration)
{
  ExpectSameObservations<Classic<Floats3D>>();
  ExpectSameObservations<Diffeomorphic<Floats3D>>();
}

TEST(Demons, ItksCodeTakesOverWhatTheDeviceCannotDo)
{
  using Filter = Classic<Floats3D>;
  using Function = Filter::DemonsRegistrationFunctionType;
  const auto run = [](const itk::SmartPointer<Filter> & filter) {
    Random random(1);
    SetImages(*filter, { {}, { 19, 11, 7 } }, Pattern::Noise, random);
    filter->SetNumberOfIterations(3);
    filter->AddObserver(itk::IterationEvent(), [&](const itk::EventObject &) {
      dynamic_cast<Function &>(*filter->GetDifferenceFunction())
        .SetMovingImageInterpolator(itk::NearestNeighborInterpolateImageFunction<Floats3D>::New());
    });
    const ScopedMode mode(Mode::Auto);
    filter->Update();
    filter->RemoveAllObservers();
    return filter;
  };
  const auto expected = run(NewItkFilter<Filter>());
  const auto actual = run(NewDeviceFilter<Filter>());
  EXPECT_THAT(StageOf(actual).GetFallbackReason(), testing::HasSubstr("interpolator"));
  EXPECT_TRUE(*actual->GetOutput() == *expected->GetOutput());
  EXPECT_NEAR(actual->GetMetric(), expected->GetMetric(), 1e-12 * expected->GetMetric());
}

TEST(Demons, NoIterationsLeaveTheInitialField)
{
  Random     random(1);
  const auto filter = NewDeviceFilter<Classic<Floats3D>>();
  SetImages(*filter, { {}, { 5, 4, 3 } }, Pattern::Noise, random);
  const auto initial = MakeImageLike<Field<double, 3>>(*filter->GetFixedImage(), Pattern::Noise, random);
  filter->SetInitialDisplacementField(initial);
  filter->SetNumberOfIterations(0);
  EXPECT_EQ(FallbackOf(filter), "");
  EXPECT_TRUE(*filter->GetOutput() == *initial);
  EXPECT_EQ(filter->GetMetric(), std::numeric_limits<double>::max());
}

TEST(Demons, AbsurdParameters)
{
  Random     random(1);
  const auto filter = NewDeviceFilter<Classic<Floats3D>>();
  SetImages(*filter, { {}, { 5, 4, 3 } }, Pattern::Noise, random);
  filter->SetNumberOfIterations(1);
  for (const double deviation : { 1e9, std::numeric_limits<double>::quiet_NaN() })
  {
    filter->SetStandardDeviations(deviation);
    EXPECT_THAT(FallbackOf(filter), testing::HasSubstr("not finite"));
  }
  filter->SetStandardDeviations(1);
  filter->SetMaximumError(2);
  EXPECT_THROW(FallbackOf(filter), itk::ExceptionObject);
}

TEST(Demons, ImagesThatDoNotMeetHaveNoMetric)
{
  const auto configure = [](auto & filter, Random &) {
    const_cast<Floats3D &>(*filter.GetMovingImage()).SetOrigin(itk::MakePoint(1e9, 0.0, 0.0));
  };
  EXPECT_TRUE(Registers<Classic<Floats3D>>(Exactly(3), configure));
}
} // namespace
} // namespace itkcl::test
