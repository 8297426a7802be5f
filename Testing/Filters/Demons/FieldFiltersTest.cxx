#include "Fields.h"

#include "itkComposeDisplacementFieldsImageFilter.h"
#include "itkExponentialDisplacementFieldImageFilter.h"
#include "itkInvertDisplacementFieldImageFilter.h"
#include "itkVectorNeighborhoodOperatorImageFilter.h"

namespace itkcl::test
{
namespace
{
using Single2D = Field<float, 2>;
using Single3D = Field<float, 3>;
using Double2D = Field<double, 2>;
using Double3D = Field<double, 3>;

template <typename TField>
typename TField::Pointer
MakeField(const Region & region, Pattern pattern, Random & random)
{
  const auto field = MakeImage<TField>(region, pattern, random);
  PlaceAtRandom(*field, random);
  return pattern == Pattern::Extremes ? field : Shortened(field, random.Pick<double>({ 0.1, 2, 2, 20 }));
}

template <typename TField>
testing::AssertionResult
Composes(const ParityOptions & options)
{
  const auto setUp = [](auto & filter, const Region & region, Pattern pattern, Random & random) {
    const auto field = MakeField<TField>(region, pattern, random);
    filter.SetDisplacementField(field);
    filter.SetWarpingField(Shortened(MakeImageLike<TField>(*field, pattern, random), random.Pick<double>({ 0, 1, 5 })));
  };
  return MatchesItkWith<itk::ComposeDisplacementFieldsImageFilter<TField>>(setUp, options);
}

TEST(ComposeDisplacementFields, MatchesItk)
{
  ForEachKindOfDevice([] { EXPECT_TRUE(Composes<Single3D>(Exactly(12, true))); });
  EXPECT_TRUE(Composes<Double3D>(Exactly(12, true)));
  EXPECT_TRUE(Composes<Single2D>(Exactly(12, true)));
}

TEST(ComposeDisplacementFields, SeveralSlicesToAWorkItem)
{
  ParityOptions options = Exactly(1, true);
  options.region = { { 3, -2, -5 }, { 65, 41, 43 } };
  EXPECT_TRUE(Composes<Single3D>(options));
}

TEST(ComposeDisplacementFields, ExtremeVectors)
{
  ParityOptions options = Exactly(6);
  options.patterns = { Pattern::Extremes };
  EXPECT_TRUE(Composes<Single3D>(options));
}

TEST(ComposeDisplacementFields, LeavesAStaleInterpolatorToItk)
{
  Random     random(1);
  const auto field = MakeField<Single2D>({ {}, { 9, 7, 1 } }, Pattern::Noise, random);
  const auto late = Single2D::New();
  const auto filter = NewDeviceFilter<itk::ComposeDisplacementFieldsImageFilter<Single2D>>();
  filter->SetDisplacementField(late);
  filter->SetWarpingField(field);
  late->Graft(field);
  EXPECT_THAT(FallbackOf(filter), testing::HasSubstr("as it is now"));
}

template <typename TField>
testing::AssertionResult
Exponentiates(const ParityOptions & options)
{
  const auto setUp = [](auto & filter, const Region & region, Pattern pattern, Random & random) {
    filter.SetInput(Shortened(MakeField<TField>(region, pattern, random), random.Pick<double>({ 0, 1e6, 1e6, 1e6 })));
    filter.SetAutomaticNumberOfIterations(random.Flip());
    filter.SetMaximumNumberOfIterations(random.Pick<unsigned int>({ 0, 1, 2, 5, 8 }));
    filter.SetComputeInverse(random.Flip());
  };
  return MatchesItkWith<itk::ExponentialDisplacementFieldImageFilter<TField, TField>>(setUp, options);
}

TEST(ExponentialDisplacementField, MatchesItk)
{
  ForEachKindOfDevice([] { EXPECT_TRUE(Exponentiates<Double3D>(Exactly(16))); });
  EXPECT_TRUE(Exponentiates<Single3D>(Exactly(16)));
  EXPECT_TRUE(Exponentiates<Single2D>(Exactly(16)));
}

TEST(ExponentialDisplacementField, RefusesAnAbsurdCount)
{
  Random     random(1);
  const auto filter = NewDeviceFilter<itk::ExponentialDisplacementFieldImageFilter<Single2D, Single2D>>();
  filter->SetInput(MakeField<Single2D>({ {}, { 9, 7, 1 } }, Pattern::Noise, random));
  filter->SetMaximumNumberOfIterations(1000000000);
  const ScopedMode mode(Mode::Device);
  EXPECT_NO_THROW(filter->Update());
  filter->AutomaticNumberOfIterationsOff();
  EXPECT_THROW(filter->Update(), itk::ExceptionObject);
}

/** ITK's filter replaces its output if there is an estimate, so the harness, which holds the output, cannot run it. */
template <typename TField>
void
ExpectSameInverses(int trials, double meanTolerance)
{
  using Filter = itk::InvertDisplacementFieldImageFilter<TField>;
  const GuardedScope guarded;
  for (int trial = 0; trial < trials; ++trial)
  {
    SCOPED_TRACE("trial " + std::to_string(trial));
    const auto run = [trial](const itk::SmartPointer<Filter> & filter, Mode mode) {
      Random        random(trial);
      const Pattern pattern = trial % 2 == 0 ? Pattern::Noise : Pattern::Patches;
      Region        region = RandomRegion(TField::ImageDimension, 6000, random);
      region.index[0] = random.Integer(-2, 2);
      const auto field = MakeField<TField>(region, pattern, random);
      filter->SetDisplacementField(field);
      if (trial % 3 == 0)
      {
        filter->SetInverseFieldInitialEstimate(Shortened(MakeImageLike<TField>(*field, pattern, random), 0.5));
      }
      filter->SetMaximumNumberOfIterations(random.Pick<unsigned int>({ 0, 1, 4, 20 }));
      filter->SetMaxErrorToleranceThreshold(random.Pick<double>({ 0, 0.1 }));
      filter->SetMeanErrorToleranceThreshold(random.Pick<double>({ 0.001, 0.1 }));
      filter->SetEnforceBoundaryCondition(random.Flip());
      const ScopedMode scope(mode);
      filter->Update();
      return filter;
    };
    const auto expected = run(NewItkFilter<Filter>(), Mode::Off);
    const auto actual = run(NewDeviceFilter<Filter>(), Mode::Device);
    EXPECT_TRUE(*actual->GetOutput() == *expected->GetOutput());
    EXPECT_EQ(actual->GetMaxErrorNorm(), expected->GetMaxErrorNorm());
    EXPECT_NEAR(actual->GetMeanErrorNorm(), expected->GetMeanErrorNorm(), meanTolerance * expected->GetMeanErrorNorm());
  }
}

TEST(InvertDisplacementField, MatchesItk)
{
  // ITK adds up to 6,000 lengths in turn, and each sum can lose half a unit in the last place.
  constexpr double singleTolerance = 6000 * 0x1p-24;
  ForEachKindOfDevice([] { ExpectSameInverses<Single3D>(18, singleTolerance); });
  ExpectSameInverses<Single2D>(18, singleTolerance);
  ExpectSameInverses<Double3D>(18, 6000 * 0x1p-53);
}

template <typename TField>
using Convolution = itk::VectorNeighborhoodOperatorImageFilter<TField, TField>;

template <typename TField>
auto
RandomOperator(const Extent & radius, Random & random)
{
  itk::Neighborhood<typename TField::PixelType::ValueType, TField::ImageDimension> weights;
  weights.SetRadius(ToItkRegion<TField::ImageDimension>({ {}, radius }).GetSize());
  std::generate(weights.Begin(), weights.End(), [&] { return random.Real(-1, 1); });
  return weights;
}

template <typename TField>
testing::AssertionResult
Convolves(const Extent & radius)
{
  const auto configure = [=](auto & filter, Random & random) {
    filter.SetOperator(RandomOperator<TField>(radius, random));
  };
  return MatchesItk<Convolution<TField>>(configure, Exactly(6, true))
         << " at radius " << radius[0] << ", " << radius[1] << ", " << radius[2];
}

TEST(VectorNeighborhoodOperator, LinesAndBoxes)
{
  for (const Extent & radius : std::vector<Extent>{ { 0, 0, 0 }, { 6, 0, 0 }, { 0, 1, 0 }, { 0, 0, 20 }, { 1, 2, 1 } })
  {
    EXPECT_TRUE(Convolves<Single3D>(radius));
  }
  EXPECT_TRUE(Convolves<Double2D>({ 0, 17, 0 }));
  EXPECT_TRUE(Convolves<Double2D>({ 3, 2, 0 }));
}

TEST(VectorNeighborhoodOperator, EachKindOfDevice)
{
  ForEachKindOfDevice([] {
    EXPECT_TRUE(Convolves<Single3D>({ 2, 0, 1 }));
    EXPECT_TRUE(Convolves<Single3D>({ 0, 0, 2 }));
  });
}

TEST(VectorNeighborhoodOperator, MeasuringTheOperatorIsNotSeen)
{
  Random     random(1);
  const auto field = MakeField<Single3D>({ {}, { 9, 7, 5 } }, Pattern::Noise, random);
  const auto filter = NewDeviceFilter<Convolution<Single3D>>();
  filter->SetInput(field);
  filter->SetOperator(RandomOperator<Single3D>({ 6, 0, 0 }, random));
  filter->AddObserver(itk::AnyEvent(), [&](const itk::EventObject & event) {
    EXPECT_TRUE(itk::DeleteEvent().CheckEvent(&event) || filter->GetInput() == field);
  });
  const itk::ModifiedTimeType before = filter->GetMTime();
  EXPECT_EQ(FallbackOf(filter), "");
  EXPECT_EQ(filter->GetMTime(), before);
  EXPECT_EQ(filter->GetOutput()->GetRequestedRegion(), field->GetBufferedRegion());
}

TEST(VectorNeighborhoodOperator, LeavesStrangeOperatorsToItk)
{
  Random     random(1);
  const auto filter = NewDeviceFilter<Convolution<Single2D>>();
  filter->SetInput(MakeField<Single2D>({ {}, { 3, 2, 1 } }, Pattern::Noise, random));
  filter->SetOperator(RandomOperator<Single2D>({ 40, 40, 0 }, random));
  EXPECT_THAT(FallbackOf(filter), testing::HasSubstr("too large"));

  auto weights = RandomOperator<Single2D>({ 1, 1, 0 }, random);
  weights[2] = std::numeric_limits<float>::infinity();
  filter->SetOperator(weights);
  EXPECT_THAT(FallbackOf(filter), testing::HasSubstr("not finite"));
}
} // namespace
} // namespace itkcl::test
