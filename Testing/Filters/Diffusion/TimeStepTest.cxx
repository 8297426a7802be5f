#include "Parity.h"

#include "itkCurvatureAnisotropicDiffusionImageFilter.h"
#include "itkCurvatureFlowImageFilter.h"
#include "itkGradientAnisotropicDiffusionImageFilter.h"
#include "itkOutputWindow.h"
#include "itkcl/Settings.h"

#include <gmock/gmock.h>

namespace itkcl::test
{
namespace
{
template <typename TImage>
using GradientDiffusion = itk::GradientAnisotropicDiffusionImageFilter<TImage, TImage>;
template <typename TImage>
using CurvatureDiffusion = itk::CurvatureAnisotropicDiffusionImageFilter<TImage, TImage>;
template <typename TImage>
using CurvatureFlow = itk::CurvatureFlowImageFilter<TImage, TImage>;

template <typename TFilter>
std::vector<double>
Getters(TFilter & filter)
{
  using Function = itk::AnisotropicDiffusionFunction<typename TFilter::OutputImageType>;
  const auto * function = dynamic_cast<const Function *>(filter.GetDifferenceFunction().GetPointer());
  return { static_cast<double>(filter.GetElapsedIterations()),
           static_cast<double>(filter.GetIsInitialized()),
           filter.GetRMSChange(),
           function == nullptr ? 0 : function->GetAverageGradientMagnitudeSquared() };
}

constexpr auto chooseSteps = [](auto & filter, Random & random) {
  filter.SetNumberOfIterations(random.Integer(1, 4));
  filter.SetTimeStep(random.Real(0.01, 0.03));
  filter.SetUseImageSpacing(random.Flip());
};

constexpr auto chooseDiffusion = [](auto & filter, Random & random) {
  chooseSteps(filter, random);
  filter.SetConductanceParameter(random.Pick<double>({ 0.5, 1, 3, 20 }));
  filter.SetConductanceScalingUpdateInterval(random.Pick<unsigned int>({ 1, 1, 2, 3 }));
  if (random.Integer(0, 3) == 0)
  {
    filter.SetFixedAverageGradientMagnitude(random.Real(1e4, 1e6));
  }
};

template <typename TImage>
void
ExpectParity(ParityOptions options)
{
  EXPECT_TRUE(MatchesItk<GradientDiffusion<TImage>>(chooseDiffusion, options, Getters));
  EXPECT_TRUE(MatchesItk<CurvatureDiffusion<TImage>>(chooseDiffusion, options, Getters));
  options.tolerance = 0;
  EXPECT_TRUE(MatchesItk<CurvatureFlow<TImage>>(chooseSteps, options, Getters));
}

TEST(TimeStep, Floats)
{
  const ParityOptions options{ 9, 10000, { Pattern::Noise, Pattern::Patches, Pattern::Noise, Pattern::Constant } };
  ExpectParity<Floats2D>(options);
  ExpectParity<Floats3D>(options);
}

TEST(TimeStep, Doubles)
{
  ExpectParity<Doubles2D>({ 4, 10000 });
  ExpectParity<Doubles3D>({ 4, 10000 });
}

TEST(TimeStep, IntegersToDoubles)
{
  ParityOptions options{ 6, 10000 };
  options.tolerance = 0;
  EXPECT_TRUE((MatchesItk<itk::CurvatureFlowImageFilter<Shorts3D, Doubles3D>>(chooseSteps, options)));
}

TEST(TimeStep, ExtremePixels)
{
  ExpectParity<Floats2D>({ 4, 2000, { Pattern::Extremes } });
}

TEST(TimeStep, TinyImages)
{
  ParityOptions options{ 2 };
  for (const Extent & size : { Extent{ 1, 1, 1 }, Extent{ 2, 1, 2 }, Extent{ 1, 7, 1 }, Extent{ 3, 2, 5 } })
  {
    options.region = { { 5, -3, 2 }, size };
    ExpectParity<Floats3D>(options);
  }
}

TEST(TimeStep, EachKindOfDevice)
{
  ForEachKindOfDevice([] {
    // Few compute units make for long columns.
    const ScopedDevices scope(Masked([](Device & device) { device.computeUnits = 1; }));
    ParityOptions       options{ 2 };
    options.region = { {}, { 45, 31, 37 } };
    ExpectParity<Floats3D>(options);
    options.region = { {}, { 131, 197, 1 } };
    EXPECT_TRUE(MatchesItk<GradientDiffusion<Floats2D>>(chooseDiffusion, options));
  });
}

TEST(TimeStep, AbsurdConductances)
{
  for (const double conductance : { 0.0, 1e-160, 1e160, -1.0, std::nan("") })
  {
    const auto configure = [=](auto & filter, Random &) {
      filter.SetTimeStep(0.03);
      filter.SetConductanceParameter(conductance);
    };
    EXPECT_TRUE(MatchesItk<GradientDiffusion<Floats2D>>(configure, { 2, 2000 })) << conductance;
    EXPECT_TRUE(MatchesItk<CurvatureDiffusion<Doubles2D>>(configure, { 2, 2000 })) << conductance;
  }
}

/** How far `filter` ends from ITK's with a conductance of 1, as a share of the largest magnitude. */
template <typename TFilter>
double
ErrorAfter(unsigned int iterations, Pattern pattern, const itk::SmartPointer<TFilter> & filter)
{
  using Image = typename TFilter::InputImageType;
  Random       random(1);
  const Region region{ {}, Image::ImageDimension == 2 ? Extent{ 67, 61, 1 } : Extent{ 17, 16, 15 } };
  const auto   input = MakeImage<Image>(region, pattern, random);
  const auto   oracle = NewItkFilter<TFilter>();
  for (const auto & each : { filter, oracle })
  {
    each->SetInput(input);
    each->SetNumberOfIterations(iterations);
    each->SetTimeStep(0.0625);
    each->Update();
  }
  double error = 0;
  double largest = 0;
  for (std::uint64_t i = 0; i < region.Count(); ++i)
  {
    const double expected = oracle->GetOutput()->GetBufferPointer()[i];
    const double difference = std::abs(filter->GetOutput()->GetBufferPointer()[i] - expected);
    error = std::isnan(difference) ? difference : std::max(error, difference);
    largest = std::max(largest, std::abs(expected));
  }
  return error / largest;
}

template <typename... TFilters>
void
ExpectBound(unsigned int iterations, double bound)
{
  const ScopedMode scope(Mode::Device);
  for (const Pattern pattern : { Pattern::Noise, Pattern::Patches })
  {
    for (const double error : { ErrorAfter(iterations, pattern, NewDeviceFilter<TFilters>())... })
    {
      EXPECT_LE(error, bound);
    }
  }
}

TEST(TimeStep, GradientDiffusionKeepsItsBound)
{
  ExpectBound<GradientDiffusion<Floats2D>, GradientDiffusion<Floats3D>>(100, 1e-6);
  ExpectBound<GradientDiffusion<Doubles2D>, GradientDiffusion<Doubles3D>>(100, 1e-12);
}

TEST(TimeStep, CurvatureDiffusionKeepsItsBound)
{
  ExpectBound<CurvatureDiffusion<Floats2D>, CurvatureDiffusion<Floats3D>>(100, 1e-6);
  ExpectBound<CurvatureDiffusion<Doubles2D>, CurvatureDiffusion<Doubles3D>>(10, 1e-9);
}

/** The equation magnifies any rounding error until it shows, so no exp() but the host's own could keep a bound. */
TEST(TimeStep, LongCurvatureDiffusionDriftsNoFurtherThanItkFromItself)
{
  using Filter = CurvatureDiffusion<Doubles2D>;
  for (const Pattern pattern : { Pattern::Noise, Pattern::Patches })
  {
    const auto nudged = NewItkFilter<Filter>();
    nudged->SetConductanceParameter(std::nextafter(1.0, 2.0));
    EXPECT_LE(ErrorAfter(100, pattern, NewDeviceFilter<Filter>()), 4 * ErrorAfter(100, pattern, nudged));
  }
}

/** The loop that all finite difference filters share. */
class Iterations : public testing::Test
{
protected:
  using Filter = GradientDiffusion<Floats2D>;

  /** What a program sees of a filter, in order. */
  struct Record
  {
    void
    Add(Filter & filter)
    {
      const std::vector<double> now = Getters(filter);
      getters.insert(getters.end(), now.begin(), now.end());
      const Floats2D & output = *filter.GetOutput();
      std::copy_n(output.GetBufferPointer(), output.GetBufferedRegion().GetNumberOfPixels(), back_inserter(pixels));
    }

    std::vector<double> getters;
    std::vector<float>  pixels;
  };

  static Filter::Pointer
  Configured(const Filter::Pointer & filter)
  {
    Random random(1);
    filter->SetInput(MakeImage<Floats2D>({ {}, { 37, 19, 1 } }, Pattern::Noise, random));
    filter->SetNumberOfIterations(5);
    filter->SetConductanceScalingUpdateInterval(2);
    return filter;
  }

  /** Has `program(filter, record)` use our filter and ITK's, and returns ours. */
  template <typename TProgram>
  static Filter::Pointer
  ExpectAlike(const TProgram & program, bool endsOnDevice = true)
  {
    const auto run = [&](Filter & filter) {
      Record record;
      program(filter, record);
      record.Add(filter);
      return record;
    };
    auto         ours = Configured(NewDeviceFilter<Filter>());
    const Record actual = run(*ours);
    const Record expected = run(*Configured(NewItkFilter<Filter>()));
    EXPECT_EQ(StageOf(ours).RanOnDevice(), endsOnDevice);
    EXPECT_THAT(actual.pixels, testing::Pointwise(testing::FloatNear(1), expected.pixels)); // 1e-6 of the noise.
    EXPECT_THAT(actual.getters, testing::Pointwise(testing::FloatEq(), expected.getters));
    return ours;
  }

  static void
  OnIteration(Filter & filter, const std::function<void()> & action)
  {
    filter.AddObserver(itk::IterationEvent(), [action](const itk::EventObject &) { action(); });
  }

  struct OwnFunction : itk::GradientNDAnisotropicDiffusionFunction<Floats2D>
  {
    using Pointer = itk::SmartPointer<OwnFunction>;
    itkFactorylessNewMacro(OwnFunction);
  };
};

TEST_F(Iterations, StayOnTheDeviceUnlessObserved)
{
  const Counters before = TheQueue().GetCounters();
  ExpectAlike([](Filter & filter, Record &) {
    filter.AddObserver(itk::ProgressEvent(), [](const itk::EventObject &) {});
    filter.Update();
  });
  EXPECT_EQ(TheQueue().GetCounters().uploads - before.uploads, 1U);
  EXPECT_EQ(TheQueue().GetCounters().downloads - before.downloads, 1U);
}

TEST_F(Iterations, NoneCopyTheInput)
{
  for (const bool isObserved : { false, true })
  {
    ExpectAlike([=](Filter & filter, Record & record) {
      if (isObserved)
      {
        OnIteration(filter, [&] { record.Add(filter); });
      }
      filter.SetNumberOfIterations(0);
      filter.Update();
    });
  }
}

TEST_F(Iterations, HaltAtTheLargestError)
{
  for (const unsigned int iterations : { 4, 5 })
  {
    const auto ours = ExpectAlike([=](Filter & filter, Record &) {
      filter.SetNumberOfIterations(iterations);
      filter.SetMaximumRMSError(1);
      filter.Update();
    });
    EXPECT_EQ(ours->GetElapsedIterations(), 1U);
  }
}

TEST_F(Iterations, ShowObserversTheOutputAndTakeTheirChanges)
{
  for (const bool inPlace : { false, true })
  {
    ExpectAlike([=](Filter & filter, Record & record) {
      OnIteration(filter, [&] {
        record.Add(filter);
        filter.GetOutput()->SetPixel({ 3, 4 }, 5e5);
        filter.SetConductanceParameter(filter.GetConductanceParameter() + 1);
        filter.SetNumberOfIterations(4);
      });
      filter.SetInPlace(inPlace);
      filter.Update();
    });
  }
}

TEST_F(Iterations, RunInPlace)
{
  ExpectAlike([](Filter & filter, Record &) {
    const float * const input = filter.GetInput()->GetBufferPointer();
    filter.InPlaceOn();
    filter.Update();
    EXPECT_EQ(filter.GetOutput()->GetBufferPointer(), input);
  });
}

TEST_F(Iterations, ResumeOnEitherSide)
{
  for (const bool inPlace : { false, true })
  {
    ExpectAlike([=](Filter & filter, Record & record) {
      filter.ManualReinitializationOn();
      filter.SetInPlace(inPlace);
      const Floats2D::RegionType whole = filter.GetInput()->GetBufferedRegion();
      for (const Mode mode : { Mode::Device, Mode::Device, Mode::Off, Mode::Device })
      {
        const ScopedMode scope(mode);
        filter.SetNumberOfIterations(filter.GetElapsedIterations() + 3);
        filter.Update();
        record.Add(filter);
        EXPECT_EQ(filter.GetOutput()->GetBufferedRegion(), whole);
      }
      if (!inPlace)
      {
        filter.SetStateToUninitialized();
        filter.SetNumberOfIterations(2);
        filter.Update();
      }
    });
  }
}

TEST_F(Iterations, LeaveAnotherFunctionToItk)
{
  const auto ours = ExpectAlike(
    [](Filter & filter, Record &) {
      filter.SetDifferenceFunction(OwnFunction::New());
      filter.Update();
    },
    false);
  EXPECT_THAT(StageOf(ours).GetFallbackReason(), testing::HasSubstr("difference function"));
}

TEST_F(Iterations, GoOnInItkFromTheLastEvent)
{
  ExpectAlike(
    [](Filter & filter, Record & record) {
      OnIteration(filter, [&] {
        record.Add(filter);
        if (filter.GetElapsedIterations() == 2)
        {
          filter.SetDifferenceFunction(OwnFunction::New());
        }
      });
      filter.InPlaceOn();
      filter.Update();
    },
    false);
}

TEST_F(Iterations, StartOverInItkIfNoneWasShown)
{
  ExpectAlike(
    [](Filter & filter, Record &) {
      filter.AddObserver(itk::ProgressEvent(), [&](const itk::EventObject &) {
        if (filter.GetElapsedIterations() == 3 && !dynamic_cast<OwnFunction *>(filter.GetDifferenceFunction().get()))
        {
          filter.SetDifferenceFunction(OwnFunction::New());
        }
      });
      filter.SetConductanceScalingUpdateInterval(1);
      filter.InPlaceOn();
      filter.Update();
    },
    false);
}

TEST_F(Iterations, NeedDouble)
{
  const ScopedDevices scope(Masked([](Device & device) { device.hasDouble = false; }));
  const auto          ours = ExpectAlike([](Filter & filter, Record &) { filter.Update(); }, false);
  EXPECT_THAT(StageOf(ours).GetFallbackReason(), testing::HasSubstr("double"));
}

TEST_F(Iterations, StartAnewAfterAnAbort)
{
  const auto expected = Configured(NewItkFilter<Filter>());
  expected->Update();
  for (const Mode mode : { Mode::Device, Mode::Off })
  {
    const ScopedMode scope(mode);
    const auto       filter = Configured(NewDeviceFilter<Filter>());
    OnIteration(*filter, [&] { filter->SetAbortGenerateData(filter->GetElapsedIterations() == 2); });
    EXPECT_THROW(filter->Update(), itk::ProcessAborted);
    EXPECT_EQ(filter->GetElapsedIterations(), 2U);
    filter->RemoveAllObservers();
    filter->Update();
    EXPECT_TRUE(SamePixels(filter->GetOutput(), expected->GetOutput()));
  }
}

TEST_F(Iterations, WithoutEndStopForAnObserverOfProgress)
{
  const auto filter = Configured(NewDeviceFilter<Filter>());
  filter->SetNumberOfIterations(std::numeric_limits<itk::IdentifierType>::max());
  filter->AddObserver(itk::ProgressEvent(), [&](const itk::EventObject &) {
    filter->SetAbortGenerateData(filter->GetElapsedIterations() == 7);
  });
  EXPECT_THROW(filter->Update(), itk::ProcessAborted);
}

TEST_F(Iterations, RejectAnIntervalOfZero)
{
  const auto filter = Configured(NewDeviceFilter<Filter>());
  filter->SetConductanceScalingUpdateInterval(0);
  EXPECT_THAT([&] { filter->Update(); }, testing::ThrowsMessage<itk::ExceptionObject>(testing::HasSubstr("interval")));
}

TEST_F(Iterations, WarnOfAnUnstableTimeStep)
{
  struct Window : itk::OutputWindow
  {
    using Pointer = itk::SmartPointer<Window>;
    itkFactorylessNewMacro(Window);

    void
    DisplayText(const char * text) override
    {
      count += std::string_view(text).find("unstable time step") != std::string_view::npos;
    }

    int count{};
  };
  const auto previous = itk::OutputWindow::GetInstance();
  ExpectAlike([](Filter & filter, Record &) {
    const auto window = Window::New();
    itk::OutputWindow::SetInstance(window);
    filter.SetTimeStep(0.13);
    filter.Update();
    EXPECT_EQ(window->count, 5);
  });
  itk::OutputWindow::SetInstance(previous);
}
} // namespace
} // namespace itkcl::test
