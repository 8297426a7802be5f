#include "Parity.h"

#include "itkCLDiscreteGaussianImageFilter.h"
#include "itkcl/Settings.h"

#include <gmock/gmock.h>

namespace itkcl::test
{
namespace
{
template <typename TImage>
using Gaussian = itk::DiscreteGaussianImageFilter<TImage, TImage>;
using Shorts4D = itk::Image<short, 4>;

template <typename TImage>
testing::AssertionResult
MatchesAtVariance(double variance, const ParityOptions & options = {})
{
  const auto configure = [=](auto & filter, Random &) {
    filter.SetUseImageSpacing(false);
    filter.SetMaximumKernelWidth(1000);
    filter.SetVariance(variance);
  };
  return MatchesItk<Gaussian<TImage>>(configure, options) << " at variance " << variance;
}

TEST(DiscreteGaussian, EveryType)
{
  ParityOptions options;
  options.patterns.push_back(Pattern::Constant);
  options.trials = 6;
  ForEachImageType(
    [&](auto * image) { EXPECT_TRUE(MatchesAtVariance<std::remove_pointer_t<decltype(image)>>(4, options)); });
}

TEST(DiscreteGaussian, NarrowAndWideKernels)
{
  for (const double variance : { 0.0, 36.0, 44.0, 650.0 })
  {
    EXPECT_TRUE(MatchesAtVariance<Shorts3D>(variance, { 3, 10000 }));
    EXPECT_TRUE(MatchesAtVariance<Doubles2D>(variance));
  }
}

TEST(DiscreteGaussian, EveryParameter)
{
  const auto configure = [](auto & filter, Random & random) {
    filter.SetVariance(itk::MakeVector(random.Real(0, 9), random.Real(0, 9), random.Real(0, 90)));
    filter.SetMaximumError(itk::MakeVector(0.01, 0.2, 1e-5));
    filter.SetMaximumKernelWidth(random.Pick<unsigned int>({ 3, 32 }));
    filter.SetFilterDimensionality(random.Pick<unsigned int>({ 0, 1, 2, 3, 3, 4 }));
  };
  EXPECT_TRUE(MatchesItk<Gaussian<Bytes3D>>(configure, { 12 }));
}

TEST(DiscreteGaussian, InfinitiesSpreadNoFurtherThanInItk)
{
  EXPECT_TRUE(MatchesAtVariance<Floats2D>(0.1, { 4, 5000, { Pattern::Extremes } }));
}

TEST(DiscreteGaussian, BoundaryConditions)
{
  itk::ConstantBoundaryCondition<Shorts3D> constant;
  itk::PeriodicBoundaryCondition<Shorts3D> periodic;
  constant.SetConstant(-700);
  using Condition = itk::ImageBoundaryCondition<Shorts3D> *;
  for (const auto & conditions : std::vector<std::array<Condition, 2>>{
         { &constant, &constant }, { &periodic, &periodic }, { &periodic, &constant } })
  {
    const auto configure = [&](auto & filter, Random &) {
      filter.SetUseImageSpacing(false);
      filter.SetVariance(2);
      filter.SetInputBoundaryCondition(conditions[0]);
      filter.SetRealBoundaryCondition(conditions[1]);
    };
    ParityOptions options;
    options.streams = conditions[0] == &constant;
    options.region = { { 5, -3, 2 }, { 37, 18, 9 } };
    EXPECT_TRUE(MatchesItk<Gaussian<Shorts3D>>(configure, options));
  }
}

TEST(DiscreteGaussian, EachKindOfDevice)
{
  ForEachKindOfDevice([] { EXPECT_TRUE(MatchesAtVariance<Doubles3D>(4)); });
}

TEST(DiscreteGaussian, FloatsAreIdenticalAcrossTypesAndSlabs)
{
  Random     random(1);
  const auto input = MakeImage<Shorts3D>({ {}, { 515, 300, 40 } }, Pattern::Patches, random);
  const auto ours = itk::CLDiscreteGaussianImageFilter<Shorts3D, Doubles3D>::New();
  const auto theirs = itk::DiscreteGaussianImageFilter<Shorts3D, Doubles3D>::New();
  for (auto * filter : { static_cast<decltype(theirs.get())>(ours.get()), theirs.get() })
  {
    filter->SetInput(input);
    filter->SetVariance(1);
    filter->Update();
  }
  const double * expected = theirs->GetOutput()->GetBufferPointer();
  EXPECT_TRUE(ours->RanOnDevice());
  EXPECT_TRUE(std::equal(
    expected, expected + input->GetBufferedRegion().GetNumberOfPixels(), ours->GetOutput()->GetBufferPointer()));
}

TEST(DiscreteGaussian, LeavesADerivedBoundaryConditionToItk)
{
  struct Derived : itk::ZeroFluxNeumannBoundaryCondition<Shorts2D>
  {
  } condition;
  Random     random(1);
  const auto gaussian = NewDeviceFilter<Gaussian<Shorts2D>>();
  gaussian->SetInput(MakeImage<Shorts2D>({ {}, { 9, 9, 1 } }, Pattern::Noise, random));
  gaussian->SetInputBoundaryCondition(&condition);
  gaussian->Update();
  EXPECT_THAT(StageOf(gaussian).GetFallbackReason(), testing::HasSubstr("boundary condition"));
}

TEST(DiscreteGaussian, Vectors)
{
  using Vectors = itk::Image<itk::Vector<float, 3>, 3>;
  itk::ConstantBoundaryCondition<Vectors> constant;
  constant.SetConstant(itk::MakeVector(8.0F, 2e5F, -7e5F));
  const auto configure = [&](auto & filter, Random & random) {
    filter.SetUseImageSpacing(false);
    filter.SetVariance(2);
    filter.SetRealBoundaryCondition(&constant);
    filter.SetFilterDimensionality(random.Pick<unsigned int>({ 0, 3, 3 }));
  };
  EXPECT_TRUE(MatchesItk<Gaussian<Vectors>>(configure, { 5, 5000 }));
}

TEST(DiscreteGaussian, FourDimensions)
{
  itk::PeriodicBoundaryCondition<Shorts4D> periodic;
  for (const unsigned int dimensionality : { 2, 3, 4 })
  {
    const auto configure = [&](auto & filter, Random & random) {
      filter.SetUseImageSpacing(false);
      filter.SetVariance(2);
      filter.SetFilterDimensionality(dimensionality);
      if (random.Flip())
      {
        filter.SetInputBoundaryCondition(&periodic);
      }
    };
    ParityOptions options{ 5 };
    options.region = { { 5, -3, 2 }, { 19, 6, 7 } };
    EXPECT_TRUE(MatchesItk<Gaussian<Shorts4D>>(configure, options));
  }
  EXPECT_TRUE((MatchesAtVariance<itk::Image<itk::CovariantVector<float, 4>, 4>>(2, { 2, 1000 })));
}

TEST(DiscreteGaussian, PartsAndPiecesOfFourDimensions)
{
  Random     random(1);
  const auto input = MakeImageIn<Shorts4D>({ { 5, -3, 2, -4 }, { 19, 6, 7, 12 } }, Pattern::Noise, random);
  const auto smooth = [&](Mode mode, const Shorts4D::RegionType & request) {
    const ScopedMode scope(mode);
    const auto       gaussian = NewDeviceFilter<Gaussian<Shorts4D>>();
    gaussian->SetInput(input);
    gaussian->SetVariance(2);
    gaussian->GetOutput()->SetRequestedRegion(request);
    gaussian->Update();
    return Shorts4D::Pointer(gaussian->GetOutput());
  };
  // These pieces start and end within volumes, and hold whole ones too.
  const DeviceRun::ScopedLargestPiece pieces(19 * 6 * 17);
  for (const Shorts4D::RegionType & request :
       { input->GetLargestPossibleRegion(), { { 7, -2, 2, 2 }, { 9, 4, 7, 5 } }, { { 7, -2, 4, 1 }, { 9, 4, 3, 1 } } })
  {
    EXPECT_TRUE(SamePixels(smooth(Mode::Device, request).get(), smooth(Mode::Off, request).get()));
  }
}

TEST(DiscreteGaussian, RejectsAnErrorBoundAsItkDoes)
{
  Random     random(1);
  const auto gaussian = NewDeviceFilter<Gaussian<Shorts2D>>();
  gaussian->SetInput(MakeImage<Shorts2D>({ {}, { 9, 9, 1 } }, Pattern::Noise, random));
  gaussian->SetMaximumError(1.5);
  EXPECT_THAT([&] { gaussian->Update(); },
              testing::ThrowsMessage<itk::ExceptionObject>(testing::HasSubstr("Maximum Error")));
}
} // namespace
} // namespace itkcl::test
