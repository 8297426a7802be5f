#ifndef itkcl_Views_h
#define itkcl_Views_h

#include "itkImage.h"
#include "itkcl/Image.h"

/** \file
 * ITK's types as the layers below the filters know them. Each throws Unsupported for what they cannot express.
 */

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

template <unsigned int VDimension>
Region
ToRegion(const itk::ImageRegion<VDimension> & region)
{
  return { ToExtent(region.GetIndex()), ToExtent(region.GetSize(), 1) };
}

/** Whether TImage is a plain itk::Image of scalars; an adaptor's buffer, for one, does not hold its pixels. */
template <typename TImage>
constexpr bool IsScalarImage =
  IsScalar<typename TImage::PixelType> &&
  std::is_base_of_v<itk::Image<typename TImage::PixelType, TImage::ImageDimension>, TImage>;

/** The buffered region. */
template <typename TImage>
HostImage
ViewOf(const TImage & image)
{
  using PixelType = typename TImage::PixelType;
  const ScalarType type = ScalarTypeOf<PixelType>();
  if constexpr (IsScalarImage<TImage>)
  {
    return { const_cast<PixelType *>(image.GetBufferPointer()), type, ToRegion(image.GetBufferedRegion()) };
  }
  else
  {
    throw Unsupported("the image is not an itk::Image");
  }
}
} // namespace itkcl

#endif
