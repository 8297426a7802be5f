#include "Recursive.h"

#include "itkGradientMagnitudeRecursiveGaussianImageFilter.h"
#include "itkHessianToObjectnessMeasureImageFilter.h"
#include "itkLaplacianRecursiveGaussianImageFilter.h"
#include "itkMultiScaleHessianBasedMeasureImageFilter.h"
#include "itkcl/Settings.h"

#include <gmock/gmock.h>

namespace itkcl::test
{
namespace
{
template <typename TImage, typename TComponent = double>
using Objectness = itk::HessianToObjectnessMeasureImageFilter<Tensors<TComponent, TImage::ImageDimension>, TImage>;
template <typename TImage>
using MultiScale = itk::MultiScaleHessianBasedMeasureImageFilter<TImage, Tensors<double, TImage::ImageDimension>>;

template <typename TInput, typename TOutput = TInput>
void
ExpectDerivativesMatch(const ParityOptions & options = Exactly())
{
  using GradientMagnitude = itk::GradientMagnitudeRecursiveGaussianImageFilter<TInput, TOutput>;
  using Laplacian = itk::LaplacianRecursiveGaussianImageFilter<TInput, TOutput>;
  EXPECT_TRUE(MatchesOnLongLines<GradientMagnitude>(SetAnyScale, options));
  EXPECT_TRUE(MatchesOnLongLines<Laplacian>(SetAnyScale, options));
  EXPECT_TRUE(MatchesOnLongLines<itk::HessianRecursiveGaussianImageFilter<TInput>>(SetAnyScale, options));
}

TEST(GaussianDerivatives, Floats)
{
  ParityOptions options = Exactly(6);
  options.patterns.push_back(Pattern::Constant);
  ExpectDerivativesMatch<Floats2D>(options);
  ExpectDerivativesMatch<Floats3D>(options);
}

TEST(GaussianDerivatives, OtherTypes)
{
  ExpectDerivativesMatch<Shorts3D>();
  ExpectDerivativesMatch<Bytes2D, Floats2D>();
  ExpectDerivativesMatch<Doubles3D>();
}

TEST(GaussianDerivatives, EachKindOfDevice)
{
  ForEachKindOfDevice([] { ExpectDerivativesMatch<Floats2D>(Exactly(1)); });
}

TEST(GaussianDerivatives, GradientMagnitudeKeepsItsInputAsInItk)
{
  Random     random(1);
  const auto input = MakeImage<Floats2D>({ {}, { 9, 9, 1 } }, Pattern::Noise, random);
  const auto filter = NewDeviceFilter<itk::GradientMagnitudeRecursiveGaussianImageFilter<Floats2D>>();
  filter->SetInput(input);
  filter->InPlaceOn();
  filter->Update();
  EXPECT_EQ(input->GetBufferedRegion(), input->GetLargestPossibleRegion());
  EXPECT_NE(input->GetBufferPointer(), filter->GetOutput()->GetBufferPointer());
}

template <typename TFilter>
void
SetAnyObject(TFilter & filter, Random & random)
{
  filter.SetAlpha(random.Pick<double>({ 0, 0.5, 0.5, 2 }));
  filter.SetBeta(random.Pick<double>({ 0, 0.5, 0.5, 0.5, 1, -3 }));
  filter.SetGamma(random.Pick<double>({ 0, 5, 1e6 }));
  filter.SetObjectDimension(random.Integer(0, TFilter::ImageDimension - 1));
  filter.SetBrightObject(random.Flip());
  filter.SetScaleObjectnessMeasure(random.Flip());
}

/** Small integers often give eigenvalues that are zero, or equal in magnitude, where rounding decides the measure. */
template <typename TFilter>
testing::AssertionResult
MatchesOnTensors(bool makesTies, const ParityOptions & options)
{
  using Input = typename TFilter::InputImageType;
  const auto setUp = [=](TFilter & filter, const Region & region, Pattern pattern, Random & random) {
    const auto      input = MakeImage<Input>(region, pattern, random);
    const HostImage view = ComponentViewOf(*input);
    std::generate_n(static_cast<ElementOf<Input> *>(view.pixels),
                    makesTies ? region.Count() * view.components : 0,
                    [&] { return random.Integer(-2, 2); });
    filter.SetInput(input);
    SetAnyObject(filter, random);
  };
  return MatchesItkWith<TFilter>(setUp, options);
}

TEST(Objectness, EveryParameter)
{
  for (const bool makesTies : { false, true })
  {
    EXPECT_TRUE(MatchesOnTensors<Objectness<Floats2D>>(makesTies, { 16, 2000 }));
    EXPECT_TRUE(MatchesOnTensors<Objectness<Floats3D>>(makesTies, { 24, 6000 }));
    EXPECT_TRUE((MatchesOnTensors<Objectness<Floats3D, float>>(makesTies, { 24, 6000 })));
  }
}

TEST(Objectness, DoublesDifferOnlyByTheRoundingOfExp)
{
  ParityOptions options{ 12, 6000 };
  options.tolerance = 1e-9;
  EXPECT_TRUE(MatchesOnTensors<Objectness<Doubles3D>>(false, options));
}

TEST(Objectness, InfinitiesAndDenormals)
{
  EXPECT_TRUE(MatchesOnTensors<Objectness<Floats2D>>(false, { 8, 2000, { Pattern::Extremes } }));
  EXPECT_TRUE(MatchesOnTensors<Objectness<Floats3D>>(false, { 12, 6000, { Pattern::Extremes } }));
}

TEST(Objectness, EachKindOfDevice)
{
  ForEachKindOfDevice([] { EXPECT_TRUE(MatchesOnTensors<Objectness<Floats3D>>(false, { 2, 6000 })); });
}

/** The elements of the scales and the Hessians, of which there are none unless they were asked for. */
template <typename TFilter>
std::vector<double>
OptionalOutputsOf(TFilter & filter)
{
  const HostImage     scales = ComponentViewOf(*filter.GetScalesOutput());
  const HostImage     tensors = ComponentViewOf(*filter.GetHessianOutput());
  std::vector<double> values;
  std::copy_n(static_cast<const float *>(scales.pixels), scales.region.Count(), std::back_inserter(values));
  std::copy_n(
    static_cast<const double *>(tensors.pixels), tensors.Bytes() / sizeof(double), std::back_inserter(values));
  return values;
}

template <typename TImage>
testing::AssertionResult
MatchesOverScales(int trials)
{
  const auto configure = [](MultiScale<TImage> & filter, Random & random) {
    const auto measure = NewItkFilter<Objectness<TImage>>();
    SetAnyObject(*measure, random);
    filter.SetHessianToMeasureFilter(measure);
    filter.SetSigmaMinimum(random.Real(0.5, 2));
    filter.SetSigmaMaximum(random.Real(1.5, 6));
    filter.SetNumberOfSigmaSteps(random.Integer(1, 3));
    random.Flip() ? filter.SetSigmaStepMethodToEquispaced() : filter.SetSigmaStepMethodToLogarithmic();
    filter.SetNonNegativeHessianBasedMeasure(random.Flip());
    filter.SetGenerateScalesOutput(random.Flip());
    filter.SetGenerateHessianOutput(random.Flip());
  };
  ParityOptions options{ trials, 3000, { Pattern::Noise, Pattern::Patches, Pattern::Constant } };
  options.measureTolerance = 0;
  return MatchesOnLongLines<MultiScale<TImage>>(configure, options, OptionalOutputsOf<MultiScale<TImage>>);
}

TEST(MultiScaleHessian, EveryParameterAndOutput)
{
  EXPECT_TRUE(MatchesOverScales<Floats2D>(15));
  EXPECT_TRUE(MatchesOverScales<Floats3D>(15));
}

class MultiScaleHessianRun : public testing::Test
{
protected:
  itk::SmartPointer<MultiScale<Floats2D>>
  Connect(const itk::SmartPointer<MultiScale<Floats2D>> & filter)
  {
    filter->SetInput(m_Input);
    filter->SetNumberOfSigmaSteps(2);
    filter->SetHessianToMeasureFilter(NewItkFilter<Objectness<Floats2D>>());
    return filter;
  }

private:
  Random            m_Random{ 1 };
  Floats2D::Pointer m_Input{ MakeImage<Floats2D>({ {}, { 40, 30, 1 } }, Pattern::Noise, m_Random) };
};

TEST_F(MultiScaleHessianRun, MovesOnlyTheInputAndTheResult)
{
  const auto filter = this->Connect(NewDeviceFilter<MultiScale<Floats2D>>());
  filter->SetHessianToMeasureFilter(NewDeviceFilter<Objectness<Floats2D>>());
  const Counters before = TheQueue().GetCounters();
  filter->Update();
  EXPECT_EQ(TheQueue().GetCounters().uploads, before.uploads + 1);
  EXPECT_EQ(TheQueue().GetCounters().downloads, before.downloads + 1);
}

TEST_F(MultiScaleHessianRun, LeavesTheMeasureFilterAtTheLastScale)
{
  const std::atomic<bool> isEnabled{ true };
  const ScopedMode        mode(Mode::Device);
  const auto              oracle = this->Connect(NewItkFilter<MultiScale<Floats2D>>());
  const auto              named = this->Connect(NewDeviceFilter<MultiScale<Floats2D>>());
  const auto              substitute = this->Connect(NewDeviceFilter<MultiScale<Floats2D>>());
  StageOf(substitute).MakeSubstitute(isEnabled);
  for (const auto & filter : { oracle, named, substitute })
  {
    filter->Update();
  }
  named->GetHessianToMeasureFilter()->Update();
  const Floats2D * const expected = oracle->GetHessianToMeasureFilter()->GetOutput();
  EXPECT_TRUE(SamePixels<Floats2D>(named->GetHessianToMeasureFilter()->GetOutput(), expected));
  EXPECT_TRUE(SamePixels<Floats2D>(substitute->GetHessianToMeasureFilter()->GetOutput(), expected));
}

TEST_F(MultiScaleHessianRun, LeavesOtherMeasuresToItk)
{
  struct Derived : Objectness<Floats2D>
  {};
  const ScopedMode mode(Mode::Auto);
  const auto       filter = this->Connect(NewDeviceFilter<MultiScale<Floats2D>>());
  filter->GetHessianToMeasureFilter()->AddObserver(itk::EndEvent(), [](const itk::EventObject &) {});
  filter->Update();
  EXPECT_THAT(StageOf(filter).GetFallbackReason(), testing::HasSubstr("observers"));

  const itk::SmartPointer<Derived> derived = new Derived;
  derived->UnRegister();
  filter->SetHessianToMeasureFilter(derived);
  filter->Update();
  EXPECT_THAT(StageOf(filter).GetFallbackReason(), testing::HasSubstr("measure filter is not"));

  filter->SetHessianToMeasureFilter(nullptr);
  EXPECT_THAT([&] { filter->Update(); },
              testing::ThrowsMessage<itk::ExceptionObject>(testing::HasSubstr("is not set")));
}

TEST_F(MultiScaleHessianRun, LeavesNoScalesAndImpossibleObjectsToItk)
{
  const ScopedMode mode(Mode::Auto);
  const auto       filter = this->Connect(NewDeviceFilter<MultiScale<Floats2D>>());
  static_cast<Objectness<Floats2D> *>(filter->GetHessianToMeasureFilter())->SetObjectDimension(2);
  EXPECT_THAT([&] { filter->Update(); },
              testing::ThrowsMessage<itk::ExceptionObject>(testing::HasSubstr("ObjectDimension must be lower")));

  filter->SetNumberOfSigmaSteps(0);
  filter->Update();
  EXPECT_THAT(StageOf(filter).GetFallbackReason(), testing::HasSubstr("no scales"));
}
} // namespace
} // namespace itkcl::test
