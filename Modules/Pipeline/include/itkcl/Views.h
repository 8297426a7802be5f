#ifndef itkcl_Views_h
#define itkcl_Views_h

#include "itkImage.h"
#include "itkcl/Image.h"

/** \file
 * ITK's types as the layers below the filters know them. Each throws Unsupported for what they cannot express.
 */

namespace itk
{
template <typename TPixel, unsigned int VImageDimension>
class VectorImage;
}

namespace itkcl
{
/** Of an itk::Size or itk::Index. The axes that it lacks get `fill`. */
template <typename TVector>
Extent
ToExtent(const TVector & vector, std::int64_t fill = 0)
{
  if (TVector::Dimension > AxisCount)
  {
    throw Unsupported("the image has more than three dimensions");
  }
  Extent extent{ fill, fill, fill };
  for (unsigned int axis = 0; axis < std::min(TVector::Dimension, AxisCount); ++axis)
  {
    // Capped, so that an absurd size stays positive and can be added to.
    extent[axis] =
      static_cast<std::int64_t>(std::min<typename TVector::value_type>(vector[axis], std::int64_t{ 1 } << 60));
  }
  return extent;
}

/** Of up to three dimensions. The axes that it lacks are one pixel thick. */
template <unsigned int VDimension>
Region
ToRegion(const itk::ImageRegion<VDimension> & region)
{
  return { ToExtent(region.GetIndex()), ToExtent(region.GetSize(), 1) };
}

/** `region` of `image`. In four dimensions, the volumes lie one after another along z, so a region must be within one
 * volume or as deep as they are. */
template <unsigned int VDimension>
Region
RegionOf([[maybe_unused]] const itk::ImageBase<VDimension> & image, const itk::ImageRegion<VDimension> & region)
{
  if constexpr (VDimension == 4)
  {
    const auto depth = static_cast<std::int64_t>(image.GetLargestPossibleRegion().GetSize(2));
    Region     stacked = ToRegion(region.Slice(3));
    if (region.GetSize(3) != 1 && stacked.size[2] != depth)
    {
      throw Unsupported("a region of four dimensions holds only part of the third axis");
    }
    stacked.index[2] += region.GetIndex(3) * depth;
    stacked.size[2] *= static_cast<std::int64_t>(region.GetSize(3));
    return stacked;
  }
  else
  {
    return ToRegion(region);
  }
}

namespace detail
{
template <typename T, unsigned int VLength>
T
ComponentOf(const itk::FixedArray<T, VLength> *);

template <typename T>
std::enable_if_t<IsScalar<T>, T>
ComponentOf(const T *);

void
ComponentOf(...);

template <typename TPixel, unsigned int VDimension>
decltype(ComponentOf(static_cast<TPixel *>(nullptr)))
ElementOf(const itk::Image<TPixel, VDimension> *);

template <typename T, unsigned int VDimension>
T
ElementOf(const itk::VectorImage<T, VDimension> *);

void
ElementOf(...);
} // namespace detail

/** What the buffer of TImage is an array of: its pixels, or their components. */
template <typename TImage>
using ElementOf = decltype(detail::ElementOf(static_cast<TImage *>(nullptr)));

/** Whether TImage's buffer holds its pixels as plain numbers; an adaptor's, for one, does not. */
template <typename TImage>
constexpr bool IsDenseImage = IsScalar<ElementOf<TImage>>;

/** Whether TImage is a plain itk::Image of scalars. */
template <typename TImage>
constexpr bool IsScalarImage = IsDenseImage<TImage> && IsScalar<typename TImage::PixelType>;

/** The buffered region of an image of scalars, RGB, vectors or tensors. That of a released image is empty, but the view
 * is never the default one, which stands for an absent input. */
template <typename TImage>
HostImage
ComponentViewOf([[maybe_unused]] const TImage & image)
{
  if constexpr (IsDenseImage<TImage>)
  {
    using Pixel = typename TImage::PixelType;
    constexpr std::size_t elementBytes = sizeof(ElementOf<TImage>);
    const Region          buffered = RegionOf(image, image.GetBufferedRegion());
    return { const_cast<typename TImage::InternalPixelType *>(image.GetBufferPointer()),
             ScalarTypeOf<ElementOf<TImage>>(),
             buffered != Region{} ? buffered : Region{ {}, { 0, 1, 1 } },
             std::is_same_v<Pixel, typename TImage::InternalPixelType>
               ? static_cast<unsigned int>(sizeof(Pixel) / elementBytes)
               : image.GetNumberOfComponentsPerPixel() };
  }
  else
  {
    throw Unsupported("the image is not an itk::Image or itk::VectorImage of plain numbers");
  }
}

/** The buffered region of an image of scalars. */
template <typename TImage>
HostImage
ViewOf(const TImage & image)
{
  ScalarTypeOf<typename TImage::PixelType>(); // Rejects other pixels.
  return ComponentViewOf(image);
}
} // namespace itkcl

#endif
