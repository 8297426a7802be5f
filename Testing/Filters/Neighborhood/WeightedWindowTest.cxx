#include "Parity.h"

#include "itkBilateralImageFilter.h"
#include "itkConstantBoundaryCondition.h"
#include "itkConvolutionImageFilter.h"
#include "itkMeanImageFilter.h"
#include "itkNeighborhoodOperatorImageFilter.h"
#include "itkPeriodicBoundaryCondition.h"
#include "itkcl/Settings.h"

#include <gmock/gmock.h>

namespace itkcl::test
{
namespace
{
template <typename TImage, typename TWeight = typename TImage::PixelType>
using Operator = itk::NeighborhoodOperatorImageFilter<TImage, TImage, TWeight>;
template <typename TImage>
using Convolution = itk::ConvolutionImageFilter<TImage>;
template <typename TImage, typename TOutput = TImage>
using Bilateral = itk::BilateralImageFilter<TImage, TOutput>;

/** These filters give ITK's bits. */
ParityOptions
Exactly(int trials, const Extent & size = {})
{
  ParityOptions options{ trials, 6000 };
  options.region = { { 5, -3, size[2] > 1 ? 2 : 0 }, size };
  options.tolerance = 0;
  return options;
}

template <typename TFilter>
testing::AssertionResult
OperatorMatches(const Extent &                                      radius,
                const ParityOptions &                               options,
                typename TFilter::ImageBoundaryConditionPointerType condition = nullptr)
{
  const auto configure = [&](TFilter & filter, Random & random) {
    typename TFilter::OutputNeighborhoodType weights;
    weights.SetRadius(ToItkRegion<TFilter::ImageDimension>({ {}, radius }).GetSize());
    std::generate(weights.Begin(), weights.End(), [&] { return random.Real(-1, 1) / weights.Size(); });
    filter.SetOperator(weights);
    if (condition != nullptr)
    {
      filter.OverrideBoundaryCondition(condition);
    }
  };
  return MatchesItk<TFilter>(configure, options) << " at radius " << testing::PrintToString(radius);
}

/** Of small integers, whose sum no order of addition changes. */
template <typename TImage>
typename TImage::Pointer
MakeKernel(const Extent & size, Random & random)
{
  const auto kernel = MakeImage<TImage>({ { 4, -7, 1 }, size }, Pattern::Constant, random);
  std::generate_n(kernel->GetBufferPointer(), Product(size), [&] { return random.Integer(1, 9); });
  return kernel;
}

template <typename TFilter>
void
ExpectRefusal(TFilter & filter, const char * reason)
{
  Random random(1);
  filter.SetInput(MakeImage<Floats2D>({ {}, { 9, 9, 1 } }, Pattern::Noise, random));
  const ScopedMode mode(Mode::Device);
  EXPECT_THAT([&] { filter.Update(); }, testing::ThrowsMessage<itk::ExceptionObject>(testing::HasSubstr(reason)));
}

TEST(NeighborhoodOperator, Shapes)
{
  for (const Extent & radius : std::vector<Extent>{ { 0, 0, 0 }, { 0, 4, 0 }, { 0, 0, 4 }, { 5, 0, 1 }, { 4, 1, 2 } })
  {
    EXPECT_TRUE(OperatorMatches<Operator<Floats3D>>(radius, Exactly(4)));
  }
}

TEST(NeighborhoodOperator, WindowsBeyondLocalMemory)
{
  ForEachKindOfDevice([] {
    EXPECT_TRUE(OperatorMatches<Operator<Doubles2D>>({ 4, 60, 0 }, Exactly(1, { 70, 35, 1 })));
    EXPECT_TRUE(OperatorMatches<Operator<Doubles2D>>({ 130, 1, 0 }, Exactly(1, { 70, 35, 1 })));
  });
}

TEST(NeighborhoodOperator, BoundaryConditions)
{
  itk::ConstantBoundaryCondition<Shorts3D> constant;
  itk::PeriodicBoundaryCondition<Shorts3D> periodic;
  constant.SetConstant(-700);
  ParityOptions options = Exactly(3, { 37, 18, 9 });
  EXPECT_TRUE((OperatorMatches<Operator<Shorts3D, double>>({ 1, 2, 1 }, options, &constant)));
  options.streams = false;
  EXPECT_TRUE((OperatorMatches<Operator<Shorts3D, double>>({ 1, 2, 1 }, options, &periodic)));
}

TEST(NeighborhoodOperator, Vectors)
{
  using Vectors = itk::Image<itk::Vector<float, 2>, 2>;
  itk::ConstantBoundaryCondition<Vectors> constant;
  constant.SetConstant(itk::MakeVector(8.0F, -2e5F));
  EXPECT_TRUE((OperatorMatches<Operator<Vectors, double>>({ 1, 2, 0 }, Exactly(4), &constant)));
}

TEST(NeighborhoodOperator, LeavesAnEmptyOperatorToItk)
{
  ExpectRefusal(*NewDeviceFilter<Operator<Floats2D>>(), "weight");
}

TEST(Convolution, EvenKernelsModesAndNormalization)
{
  const auto configure = [](auto & filter, Random & random) {
    using Image = typename std::decay_t<decltype(filter)>::InputImageType;
    const Extent size{ random.Integer(4, 5),
                       random.Integer(1, 4),
                       Image::ImageDimension == 3 ? random.Integer(1, 4) : 1 };
    filter.SetKernelImage(MakeKernel<Image>(size, random));
    filter.SetNormalize(random.Flip());
    random.Flip() ? filter.SetOutputRegionModeToValid() : filter.SetOutputRegionModeToSame();
  };
  EXPECT_TRUE(MatchesItk<Convolution<Floats3D>>(configure, Exactly(12, { 37, 18, 9 })));
  EXPECT_TRUE(MatchesItk<Convolution<Shorts2D>>(configure, Exactly(12, { 70, 35, 1 })));
}

TEST(Convolution, BoundaryConditions)
{
  itk::ConstantBoundaryCondition<Doubles2D> constant;
  itk::PeriodicBoundaryCondition<Doubles2D> periodic;
  for (auto * condition : std::vector<itk::ImageBoundaryCondition<Doubles2D> *>{ &constant, &periodic })
  {
    const auto configure = [&](auto & filter, Random & random) {
      filter.SetKernelImage(MakeKernel<Doubles2D>({ 10, 7, 1 }, random));
      filter.SetBoundaryCondition(condition);
    };
    ParityOptions options = Exactly(3, { 70, 5, 1 });
    options.streams = condition == &constant;
    EXPECT_TRUE(MatchesItk<Convolution<Doubles2D>>(configure, options));
  }
}

TEST(Convolution, TakesAKernelThatNeverLeftTheDevice)
{
  const auto convolve = [](Mode mode) {
    const ScopedMode scope(mode);
    Random           random(1);
    const auto       mean = NewDeviceFilter<itk::MeanImageFilter<Floats2D, Floats2D>>();
    const auto       convolution = NewDeviceFilter<Convolution<Floats2D>>();
    mean->SetInput(MakeKernel<Floats2D>({ 5, 4, 1 }, random));
    mean->ReleaseDataFlagOn();
    convolution->SetInput(MakeImage<Floats2D>({ {}, { 30, 20, 1 } }, Pattern::Noise, random));
    convolution->SetKernelImage(mean->GetOutput());
    convolution->Update();
    return Floats2D::Pointer(convolution->GetOutput());
  };
  const std::uint64_t downloads = TheQueue().GetCounters().downloads;
  EXPECT_TRUE(SamePixels(convolve(Mode::Device).get(), convolve(Mode::Off).get()));
  EXPECT_EQ(TheQueue().GetCounters().downloads, downloads + 1);
}

TEST(Convolution, RejectsNormalizingAZeroSumAsItkDoes)
{
  Random     random(1);
  const auto kernel = MakeKernel<Floats2D>({ 3, 3, 1 }, random);
  kernel->FillBuffer(0);
  const auto convolution = NewDeviceFilter<Convolution<Floats2D>>();
  convolution->SetInput(MakeImage<Floats2D>({ {}, { 9, 9, 1 } }, Pattern::Noise, random));
  convolution->SetKernelImage(kernel);
  convolution->NormalizeOn();
  EXPECT_THAT([&] { convolution->Update(); },
              testing::ThrowsMessage<itk::ExceptionObject>(testing::HasSubstr("denominator")));
}

/** The automatic radius along x is too long to be compiled in. */
template <typename TFilter>
void
ConfigureBilateral(TFilter & filter, Random & random)
{
  typename TFilter::ArrayType sigma(filter.GetInput()->GetSpacing());
  sigma[0] *= random.Real(3.2, 4);
  filter.SetDomainSigma(sigma);
  filter.SetDomainMu(random.Real(1.6, 2));
  filter.SetRangeSigma(random.Real(0.1, 0.5) *
                       std::min<double>(itk::NumericTraits<typename TFilter::InputPixelType>::max(), 1e6));
  filter.SetNumberOfRangeGaussianSamples(random.Pick<unsigned long>({ 1, 100, 5000 }));
}

template <typename TFilter>
testing::AssertionResult
BilateralMatches(const ParityOptions & options)
{
  return MatchesItk<TFilter>(ConfigureBilateral<TFilter>, options);
}

TEST(Bilateral, Types)
{
  ParityOptions options = Exactly(3);
  options.patterns.push_back(Pattern::Extremes);
  EXPECT_TRUE(BilateralMatches<Bilateral<Bytes2D>>(options));
  EXPECT_TRUE(BilateralMatches<Bilateral<Shorts3D>>(options));
  EXPECT_TRUE(BilateralMatches<Bilateral<Doubles2D>>(options));
  EXPECT_TRUE((BilateralMatches<Bilateral<itk::Image<std::int64_t, 2>, Floats2D>>(options)));
}

TEST(Bilateral, EachKindOfDevice)
{
  ForEachKindOfDevice([] { EXPECT_TRUE(BilateralMatches<Bilateral<Floats3D>>(Exactly(2))); });
}

TEST(Bilateral, GivenRadiusAndDegenerateSigmas)
{
  const double nan = std::numeric_limits<double>::quiet_NaN();
  for (const auto & sigmas :
       std::vector<std::array<double, 2>>{ { 2, 3e5 }, { 2, 0 }, { 2, -1 }, { 2, nan }, { 0, 9 } })
  {
    const auto configure = [&](auto & filter, Random &) {
      filter.AutomaticKernelSizeOff();
      filter.SetRadius(Floats2D::SizeType{ 4, 1 });
      filter.SetDomainSigma(sigmas[0]);
      filter.SetRangeSigma(sigmas[1]);
    };
    EXPECT_TRUE(MatchesItk<Bilateral<Floats2D>>(configure, Exactly(2)));
  }
}

TEST(Bilateral, RefusesAnAbsurdSigmaAtOnce)
{
  const auto bilateral = NewDeviceFilter<Bilateral<Floats2D>>();
  bilateral->SetDomainSigma(1e9);
  ExpectRefusal(*bilateral, "window");
}
} // namespace
} // namespace itkcl::test
