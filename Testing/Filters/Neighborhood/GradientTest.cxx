#include "Parity.h"

#include "itkConstantBoundaryCondition.h"
#include "itkGradientImageFilter.h"
#include "itkGradientMagnitudeImageFilter.h"
#include "itkLaplacianImageFilter.h"
#include "itkVectorImage.h"

#include <gmock/gmock.h>

namespace itkcl::test
{
namespace
{
template <typename TImage, typename TOutput = TImage>
using Magnitude = itk::GradientMagnitudeImageFilter<TImage, TOutput>;

/** These filters give ITK's bits. */
ParityOptions
Exactly(bool withExtremes)
{
  ParityOptions options{ 6, 10000 };
  options.tolerance = 0;
  if (withExtremes)
  {
    options.patterns.push_back(Pattern::Extremes);
  }
  return options;
}

/** An integer output may be too narrow for the gradient between extremes, and that cast is undefined. */
template <typename TFilter>
testing::AssertionResult
MagnitudeMatches()
{
  const auto configure = [](TFilter & filter, Random & random) {
    filter.SetUseImageSpacing(random.Integer(0, 3) != 0);
  };
  return MatchesItk<TFilter>(configure, Exactly(std::is_floating_point_v<typename TFilter::OutputPixelType>));
}

template <typename TFilter>
testing::AssertionResult
GradientMatches()
{
  const auto configure = [](TFilter & filter, Random & random) {
    filter.SetUseImageSpacing(random.Integer(0, 3) != 0);
    filter.SetUseImageDirection(random.Integer(0, 3) != 0);
  };
  return MatchesItk<TFilter>(configure, Exactly(true));
}

TEST(GradientMagnitude, Types)
{
  EXPECT_TRUE(MagnitudeMatches<Magnitude<Floats2D>>());
  EXPECT_TRUE(MagnitudeMatches<Magnitude<Shorts3D>>());
  EXPECT_TRUE((MagnitudeMatches<Magnitude<Bytes2D, Floats2D>>()));
  EXPECT_TRUE(MagnitudeMatches<Magnitude<Doubles3D>>());
  EXPECT_TRUE((MagnitudeMatches<Magnitude<itk::Image<std::int64_t, 3>, itk::Image<std::int32_t, 3>>>()));
}

TEST(GradientMagnitude, EachKindOfDevice)
{
  ForEachKindOfDevice([] { EXPECT_TRUE(MagnitudeMatches<Magnitude<Floats3D>>()); });
}

TEST(Gradient, TypesAndDirections)
{
  EXPECT_TRUE(GradientMatches<itk::GradientImageFilter<Floats3D>>());
  EXPECT_TRUE((GradientMatches<itk::GradientImageFilter<Floats2D, float, float, itk::VectorImage<float, 2>>>()));
  EXPECT_TRUE((GradientMatches<itk::GradientImageFilter<itk::Image<std::int32_t, 3>, double, double>>()));
}

TEST(Gradient, SeesABoundaryConditionSetThroughItksClass)
{
  Random     random(1);
  const auto input = MakeImage<Floats2D>({ {}, { 9, 9, 1 } }, Pattern::Constant, random);
  input->FillBuffer(8);
  const auto gradient = NewDeviceFilter<itk::GradientImageFilter<Floats2D>>();
  gradient->SetInput(input);
  gradient->OverrideBoundaryCondition(new itk::ConstantBoundaryCondition<Floats2D>);
  gradient->Update();
  EXPECT_THAT(StageOf(gradient).GetFallbackReason(), testing::HasSubstr("boundary condition"));
  EXPECT_EQ(gradient->GetOutput()->GetPixel({ 0, 4 })[0], 4);
}

TEST(Laplacian, MatchesItkEvenAroundAnInfinity)
{
  const auto configure = [](auto & filter, Random & random) {
    using Pixel = typename std::decay_t<decltype(filter)>::InputPixelType;
    const auto & input = *filter.GetInput();
    const_cast<Pixel *>(input.GetBufferPointer())[input.GetPixelContainer()->Size() / 3] = INFINITY;
    filter.SetUseImageSpacing(random.Integer(0, 3) != 0);
  };
  EXPECT_TRUE((MatchesItk<itk::LaplacianImageFilter<Floats3D, Floats3D>>(configure, Exactly(true))));
  EXPECT_TRUE((MatchesItk<itk::LaplacianImageFilter<Doubles2D, Doubles2D>>(configure, Exactly(true))));
}
} // namespace
} // namespace itkcl::test
