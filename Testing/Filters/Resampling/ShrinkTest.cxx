#include "Parity.h"

#include "itkBinShrinkImageFilter.h"
#include "itkRGBPixel.h"
#include "itkShrinkImageFilter.h"

namespace itkcl::test
{
namespace
{
using Colours2D = itk::Image<itk::RGBPixel<unsigned char>, 2>;

/** Each axis holds a whole bin, as BinShrink requires. */
template <template <typename, typename> typename TFilter, typename TImage>
testing::AssertionResult
Shrinks(const std::vector<Pattern> & patterns = { Pattern::Noise, Pattern::Patches }, std::int64_t scale = 1)
{
  const auto setUp = [scale](TFilter<TImage, TImage> & filter, Region region, Pattern pattern, Random & random) {
    for (unsigned int axis = 0; axis < TImage::ImageDimension; ++axis)
    {
      const auto factor = scale * random.Pick<std::int64_t>({ 1, 2, 2, 3, 5 });
      filter.SetShrinkFactor(axis, factor);
      region.index[axis] = std::abs(region.index[axis]);
      region.size[axis] = std::max(region.size[axis], 2 * factor - 1);
    }
    const auto input = MakeImage<TImage>(region, pattern, random);
    RandomizeGeometry(*input, random);
    filter.SetInput(input);
  };
  return MatchesItkWith<TFilter<TImage, TImage>>(setUp, { 8, 20000, patterns, true, {}, 0 });
}

TEST(Shrink, MatchesItk)
{
  ForEachKindOfDevice([] { EXPECT_TRUE((Shrinks<itk::ShrinkImageFilter, Floats3D>())); });
  EXPECT_TRUE((Shrinks<itk::ShrinkImageFilter, Shorts2D>()));
}

TEST(Shrink, AFactorBeyondTheImage)
{
  ParityOptions options;
  options.region = { {}, { 9, 7, 5 } };
  const auto configure = [](auto & filter, Random &) { filter.SetShrinkFactors(100000000); };
  EXPECT_TRUE((MatchesItk<itk::ShrinkImageFilter<Floats3D, Floats3D>>(configure, options)));
}

TEST(BinShrink, MatchesItk)
{
  const std::vector patterns{ Pattern::Noise, Pattern::Patches, Pattern::Constant, Pattern::Extremes };
  EXPECT_TRUE((Shrinks<itk::BinShrinkImageFilter, Shorts3D>(patterns)));
  EXPECT_TRUE((Shrinks<itk::BinShrinkImageFilter, Floats2D>(patterns)));
}

TEST(BinShrink, LargeBins)
{
  const std::vector patterns{ Pattern::Noise, Pattern::Extremes };
  ForEachKindOfDevice([&] { EXPECT_TRUE((Shrinks<itk::BinShrinkImageFilter, Shorts3D>(patterns, 3))); });
  EXPECT_TRUE((Shrinks<itk::BinShrinkImageFilter, Floats2D>(patterns, 8)));
  EXPECT_TRUE((Shrinks<itk::BinShrinkImageFilter, Colours2D>(patterns, 20)));
}

TEST(Shrink, Colours)
{
  EXPECT_TRUE((Shrinks<itk::ShrinkImageFilter, Colours2D>()));
  EXPECT_TRUE((Shrinks<itk::BinShrinkImageFilter, Colours2D>()));
}
} // namespace
} // namespace itkcl::test
