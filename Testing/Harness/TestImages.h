#ifndef itkcl_test_TestImages_h
#define itkcl_test_TestImages_h

#include "Random.h"
#include "itkcl/Views.h"

namespace itkcl::test
{
enum class Pattern : std::uint8_t
{
  Noise,    ///< Over the whole range of a type up to 16 bits, and within a million otherwise.
  Patches,  ///< Constant boxes, whose flat parts show the rounding errors that noise hides.
  Constant, ///< One value.
  Extremes  ///< The type's lowest and highest, 0 and 1; for floats also -0, a denormal and the infinities.
};

void
Fill(const HostImage & image, Pattern pattern, Random & random);

/** Axes either side of the kernels' tile sizes, and a start index that may be negative. */
Region
RandomRegion(unsigned int dimension, std::int64_t mostPixels, Random & random);

/** Uneven spacing, a far origin, and a direction that may be oblique or mirrored. */
template <unsigned int VDimension>
void
RandomizeGeometry(itk::ImageBase<VDimension> & image, Random & random);

/** A fourth axis gets five volumes. */
template <unsigned int VDimension>
itk::ImageRegion<VDimension>
ToItkRegion(const Region & region)
{
  itk::ImageRegion<VDimension> result;
  for (unsigned int axis = 0; axis < VDimension; ++axis)
  {
    result.SetIndex(axis, axis < AxisCount ? region.index[axis] : -2);
    result.SetSize(axis, axis < AxisCount ? region.size[axis] : 5);
  }
  return result;
}

/** A VectorImage gets a component for each dimension. */
template <typename TImage>
typename TImage::Pointer
MakeImageIn(const typename TImage::RegionType & region, Pattern pattern, Random & random)
{
  auto image = TImage::New();
  image->SetRegions(region);
  image->SetNumberOfComponentsPerPixel(TImage::ImageDimension);
  image->Allocate();
  Fill(ComponentViewOf(*image), pattern, random);
  return image;
}

template <typename TImage>
typename TImage::Pointer
MakeImage(const Region & region, Pattern pattern, Random & random)
{
  return MakeImageIn<TImage>(ToItkRegion<TImage::ImageDimension>(region), pattern, random);
}

/** With the region and the geometry of `model`. */
template <typename TImage>
typename TImage::Pointer
MakeImageLike(const itk::ImageBase<TImage::ImageDimension> & model, Pattern pattern, Random & random)
{
  auto image = MakeImageIn<TImage>(model.GetLargestPossibleRegion(), pattern, random);
  image->CopyInformation(&model);
  return image;
}

/** Calls `test` with a null pointer to each image type: the common pixel types in 2D and 3D, and the rest in 3D. */
template <typename TTest>
void
ForEachImageType(const TTest & test)
{
  const auto inDimension = [&](auto dimension, auto... pixels) {
    (test(static_cast<itk::Image<decltype(pixels), dimension> *>(nullptr)), ...);
  };
  using namespace std;
  inDimension(integral_constant<unsigned int, 2>(), uint8_t{}, int16_t{}, uint16_t{}, float{}, double{});
  inDimension(integral_constant<unsigned int, 3>(), uint8_t{}, int16_t{}, uint16_t{}, float{}, double{});
  inDimension(integral_constant<unsigned int, 3>(), int8_t{}, int32_t{}, uint32_t{}, int64_t{}, uint64_t{});
}

using Bytes2D = itk::Image<unsigned char, 2>;
using Bytes3D = itk::Image<unsigned char, 3>;
using Shorts2D = itk::Image<short, 2>;
using Shorts3D = itk::Image<short, 3>;
using Floats2D = itk::Image<float, 2>;
using Floats3D = itk::Image<float, 3>;
using Doubles2D = itk::Image<double, 2>;
using Doubles3D = itk::Image<double, 3>;

template <typename TImage>
using MaskFor = itk::Image<unsigned char, TImage::ImageDimension>;
} // namespace itkcl::test

#endif
