#include "Parity.h"
#include "itkAddImageFilter.h"
#include "itkConnectedComponentImageFilter.h"
#include "itkCurvatureFlowImageFilter.h"
#include "itkDiscreteGaussianImageFilter.h"
#include "itkFlatStructuringElement.h"
#include "itkGaussianOperator.h"
#include "itkGradientMagnitudeImageFilter.h"
#include "itkGrayscaleDilateImageFilter.h"
#include "itkHMaximaImageFilter.h"
#include "itkMeanImageFilter.h"
#include "itkMedianImageFilter.h"
#include "itkResampleImageFilter.h"
#include "itkSignedMaurerDistanceMapImageFilter.h"
#include "itkSmoothingRecursiveGaussianImageFilter.h"
#include "itkStatisticsImageFilter.h"
#include "itkTranslationTransform.h"
#include "itkVectorNeighborhoodOperatorImageFilter.h"
#include "itkcl/Settings.h"
#include "itkcl/Transfer.h"

namespace itkcl::test
{
namespace
{
constexpr Extent PastTwoToThe31{ 1291, 1291, 1291 };
constexpr Extent PastTwoToThe32{ 2048, 2048, 1030 };

/** The last cube of an image, whose pixels have the largest indices. */
Region
CornerOf(const Extent & size, std::int64_t side)
{
  return { { size[0] - side, size[1] - side, size[2] - side }, { side, side, side } };
}

/** `region` of an image that is zero but for noise in its last cube. */
template <typename TImage>
typename TImage::Pointer
MakeZerosAndCorner(const Extent & size, const Region & region)
{
  auto image = TImage::New();
  image->SetRegions(ToItkRegion<3>(region));
  image->Allocate();
  const HostImage     view = ComponentViewOf(*image);
  const std::uint64_t sliceBytes = view.Bytes() / region.size[2];
  AdviseHugePages(view);
  itk::MultiThreaderBase::New()->ParallelizeArray(
    0,
    region.size[2],
    [&](std::size_t z) { std::fill_n(static_cast<char *>(view.pixels) + z * sliceBytes, sliceBytes, 0); },
    nullptr);

  Random     random(1);
  const auto noise = MakeImage<TImage>(CornerOf(size, 12), Pattern::Noise, random);
  itk::ImageAlgorithm::Copy(noise.get(), image.get(), noise->GetBufferedRegion(), noise->GetBufferedRegion());
  return image;
}

class LargeImage : public testing::Test
{
protected:
  void
  SetUp() override
  {
    const Device & device = TheQueue().GetDevice();
    if (device.type != DeviceType::GPU || device.largestBuffer < std::uint64_t{ 16 } << 30)
    {
      GTEST_SKIP() << "needs a GPU with buffers of 16 GiB";
    }
  }

  /** ITK's filter gets a corner of the image that is large enough for the result in the innermost. */
  template <typename TFilter, typename TConfigure>
  static void
  ExpectItksCorner(const Extent & size, const TConfigure & configure)
  {
    using Input = typename TFilter::InputImageType;
    const ScopedMode mode(Mode::Device);
    const auto       ours = NewDeviceFilter<TFilter>();
    const auto       theirs = NewItkFilter<TFilter>();
    ours->SetInput(MakeZerosAndCorner<Input>(size, { {}, size }));
    theirs->SetInput(MakeZerosAndCorner<Input>(size, CornerOf(size, 64)));
    for (TFilter * const filter : { ours.get(), theirs.get() })
    {
      configure(*filter);
      filter->Update();
    }
    EXPECT_TRUE(
      SamePixels(ComponentViewOf(*ours->GetOutput()), ComponentViewOf(*theirs->GetOutput()), CornerOf(size, 20)))
      << theirs->GetNameOfClass();
  }
};

constexpr auto RadiusOne = [](auto & filter) { filter.SetRadius(1); };
constexpr auto Defaults = [](auto &) {};

TEST_F(LargeImage, Pointwise)
{
  const auto addOne = [](auto & filter) { filter.SetConstant2(1); };
  ExpectItksCorner<itk::AddImageFilter<Floats3D>>({ 1024, 1024, 1025 }, addOne);
  ExpectItksCorner<itk::AddImageFilter<Bytes3D>>(PastTwoToThe32, addOne);
}

TEST_F(LargeImage, Statistics)
{
  const ScopedMode mode(Mode::Device);
  const auto       ours = NewDeviceFilter<itk::StatisticsImageFilter<Bytes3D>>();
  const auto       theirs = NewItkFilter<itk::StatisticsImageFilter<Bytes3D>>();
  ours->SetInput(MakeZerosAndCorner<Bytes3D>(PastTwoToThe32, { {}, PastTwoToThe32 }));
  theirs->SetInput(MakeZerosAndCorner<Bytes3D>(PastTwoToThe32, CornerOf(PastTwoToThe32, 20)));
  ours->Update();
  theirs->Update();
  EXPECT_EQ(ours->GetSum(), theirs->GetSum());
  EXPECT_EQ(ours->GetMean(), theirs->GetSum() / static_cast<double>(Product(PastTwoToThe32)));
}

TEST_F(LargeImage, Smoothing)
{
  ExpectItksCorner<itk::MedianImageFilter<Bytes3D, Bytes3D>>(PastTwoToThe32, RadiusOne);
  ExpectItksCorner<itk::DiscreteGaussianImageFilter<Bytes3D, Bytes3D>>(PastTwoToThe32,
                                                                       [](auto & filter) { filter.SetVariance(1); });
}

TEST_F(LargeImage, Neighborhood)
{
  ExpectItksCorner<itk::MeanImageFilter<Bytes3D, Bytes3D>>(PastTwoToThe32, RadiusOne);
  ExpectItksCorner<itk::GradientMagnitudeImageFilter<Shorts3D, Shorts3D>>(PastTwoToThe31, Defaults);
}

TEST_F(LargeImage, Recursive)
{
  ExpectItksCorner<itk::SmoothingRecursiveGaussianImageFilter<Bytes3D, Floats3D>>(PastTwoToThe31, Defaults);
}

TEST_F(LargeImage, Diffusion)
{
  ExpectItksCorner<itk::CurvatureFlowImageFilter<Floats3D, Floats3D>>(
    PastTwoToThe31, [](auto & filter) { filter.SetNumberOfIterations(2); });
}

TEST_F(LargeImage, Morphology)
{
  ExpectItksCorner<itk::GrayscaleDilateImageFilter<Bytes3D, Bytes3D, itk::FlatStructuringElement<3>>>(PastTwoToThe32,
                                                                                                      RadiusOne);
}

TEST_F(LargeImage, Reconstruction)
{
  ExpectItksCorner<itk::HMaximaImageFilter<Shorts3D, Shorts3D>>(PastTwoToThe31,
                                                                [](auto & filter) { filter.SetHeight(9000); });
}

TEST_F(LargeImage, DistanceMap)
{
  ExpectItksCorner<itk::SignedMaurerDistanceMapImageFilter<Bytes3D, Floats3D>>(PastTwoToThe31, Defaults);
}

TEST_F(LargeImage, Labeling)
{
  using Labels = itk::Image<std::uint16_t, 3>;
  const ScopedMode mode(Mode::Device);
  const auto       filter = NewDeviceFilter<itk::ConnectedComponentImageFilter<Bytes3D, Labels, Bytes3D>>();
  const auto       input = MakeZerosAndCorner<Bytes3D>(PastTwoToThe31, { {}, PastTwoToThe31 });
  const auto       last = input->GetBufferedRegion().GetUpperIndex();
  input->SetPixel({ 5, 5, 0 }, 1);
  input->SetPixel(last, 1);
  filter->SetInput(input);
  filter->Update();
  EXPECT_EQ(filter->GetObjectCount(), 2U);
  EXPECT_EQ(filter->GetOutput()->GetPixel(last), 2);
}

TEST_F(LargeImage, Resampling)
{
  ExpectItksCorner<itk::ResampleImageFilter<Bytes3D, Bytes3D>>(PastTwoToThe32, [](auto & filter) {
    const auto shift = itk::TranslationTransform<double, 3>::New();
    shift->SetOffset(itk::MakeVector(0.25, -1.5, -0.75));
    filter.SetTransform(shift);
    filter.SetOutputParametersFromImage(filter.GetInput());
  });
}

TEST_F(LargeImage, Fields)
{
  using Field = itk::Image<itk::Vector<float, 3>, 3>;
  ExpectItksCorner<itk::VectorNeighborhoodOperatorImageFilter<Field, Field>>({ 1024, 1024, 700 }, [](auto & filter) {
    itk::GaussianOperator<float, 3> gaussian;
    gaussian.SetDirection(2);
    gaussian.CreateDirectional();
    filter.SetOperator(gaussian);
  });
}
} // namespace
} // namespace itkcl::test
