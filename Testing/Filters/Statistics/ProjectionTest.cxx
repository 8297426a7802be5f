#include "Parity.h"

#include "itkMaximumProjectionImageFilter.h"
#include "itkMeanProjectionImageFilter.h"
#include "itkMinimumProjectionImageFilter.h"
#include "itkRGBPixel.h"
#include "itkSumProjectionImageFilter.h"

namespace itkcl::test
{
namespace
{
using Floats4D = itk::Image<float, 4>;

/** Along each axis in turn. */
template <typename TFilter>
testing::AssertionResult
ProjectsAsItk(const Extent & size, const std::vector<Pattern> & patterns = { Pattern::Noise, Pattern::Patches })
{
  const ParityOptions options{
    5, 0, patterns, TFilter::InputImageDimension < 4, { { 5, -3, size[2] > 1 ? 2 : 0 }, size }, 0
  };
  for (unsigned int axis = 0; axis < TFilter::InputImageDimension; ++axis)
  {
    if (auto result =
          MatchesItk<TFilter>([axis](TFilter & filter, Random &) { filter.SetProjectionDimension(axis); }, options);
        !result)
    {
      return result << ", along axis " << axis;
    }
  }
  return testing::AssertionSuccess();
}

TEST(Projection, ExtremesOfTheType)
{
  const std::vector patterns{ Pattern::Extremes, Pattern::Noise };
  EXPECT_TRUE((ProjectsAsItk<itk::MaximumProjectionImageFilter<Floats3D, Floats3D>>({ 3, 2, 31 }, patterns)));
  EXPECT_TRUE((ProjectsAsItk<itk::MinimumProjectionImageFilter<Floats3D, Floats3D>>({ 1, 30, 2 }, patterns)));
  EXPECT_TRUE((ProjectsAsItk<itk::MaximumProjectionImageFilter<Bytes2D, Bytes2D>>({ 257, 129, 1 })));
}

TEST(Projection, SignedPixelsInPacks)
{
  EXPECT_TRUE((ProjectsAsItk<itk::SumProjectionImageFilter<Shorts3D, Doubles3D>>({ 134, 5, 35 })));
}

TEST(Projection, OneDimensionFewer)
{
  EXPECT_TRUE((ProjectsAsItk<itk::MaximumProjectionImageFilter<Floats3D, Floats2D>>({ 21, 13, 17 })));
}

TEST(Projection, SumsInItksOrderOnEachKindOfDevice)
{
  ForEachKindOfDevice(
    [] { EXPECT_TRUE((ProjectsAsItk<itk::SumProjectionImageFilter<Floats3D, Floats3D>>({ 130, 7, 35 }))); });
}

TEST(Projection, TotalsHaveItksTypes)
{
  // A line of 600 bytes can overflow ITK's total of 16 bits.
  EXPECT_TRUE((ProjectsAsItk<itk::MeanProjectionImageFilter<Bytes2D, Bytes2D>>({ 600, 5, 1 })));
  EXPECT_TRUE((ProjectsAsItk<itk::SumProjectionImageFilter<Floats3D, itk::Image<int, 3>>>({ 20, 7, 9 })));
  EXPECT_TRUE((ProjectsAsItk<itk::MeanProjectionImageFilter<Floats3D, Doubles3D>>({ 20, 7, 9 })));
}

TEST(Projection, FourDimensions)
{
  EXPECT_TRUE((ProjectsAsItk<itk::SumProjectionImageFilter<Floats4D, Floats4D>>({ 20, 7, 9 })));
  EXPECT_TRUE((ProjectsAsItk<itk::MeanProjectionImageFilter<Floats4D, Floats3D>>({ 20, 7, 9 })));
}

TEST(Projection, PixelsWithComponents)
{
  using Colours = itk::Image<itk::RGBPixel<unsigned char>, 2>;
  using Vectors = itk::Image<itk::Vector<float, 3>, 3>;
  EXPECT_TRUE((ProjectsAsItk<itk::MeanProjectionImageFilter<Colours, Colours>>({ 50, 41, 1 })));
  EXPECT_TRUE((ProjectsAsItk<itk::SumProjectionImageFilter<Vectors, Vectors>>({ 20, 7, 9 })));
}

TEST(Projection, RejectsAnAxisThatIsNotThere)
{
  Random     random(1);
  const auto filter = NewDeviceFilter<itk::SumProjectionImageFilter<Floats3D, Floats3D>>();
  filter->SetInput(MakeImage<Floats3D>({ {}, { 3, 3, 3 } }, Pattern::Noise, random));
  filter->SetProjectionDimension(3);
  EXPECT_THROW(filter->Update(), itk::ExceptionObject);
}
} // namespace
} // namespace itkcl::test
