#ifndef itkcl_PixelOperands_h
#define itkcl_PixelOperands_h

#include "itkcl/Pointwise.h"
#include "itkcl/Views.h"

/** \file
 * ITK's pixels and images as the operands of a formula. Each throws Unsupported for what a kernel cannot read.
 */

namespace itk
{
template <typename TValue>
class VariableLengthVector;
}

namespace itkcl
{
/** The pixel must outlive the operand. */
template <typename TPixel>
HostOperand
OperandOf(const TPixel & pixel)
{
  if constexpr (IsScalar<decltype(detail::ComponentOf(&pixel))> && !IsScalar<TPixel>)
  {
    return { Operand::Kind::Pixel, pixel.data(), TPixel::Length };
  }
  else
  {
    return Scalar(pixel);
  }
}

/** The same for a pixel of an itk::VectorImage. */
template <typename T>
HostOperand
OperandOf(const itk::VariableLengthVector<T> & pixel)
{
  return { Operand::Kind::Pixel, pixel.GetDataPointer(), pixel.Size() };
}

/** ComponentViewOf(), for an image whose pixels go with those of `primary` that have the same index. */
template <typename TImage, unsigned int VDimension>
HostImage
ViewBeside(const TImage & image, [[maybe_unused]] const itk::ImageBase<VDimension> & primary)
{
  if constexpr (VDimension == 4)
  {
    // RegionOf() would stack their volumes differently.
    if (image.GetLargestPossibleRegion().GetSize(2) != primary.GetLargestPossibleRegion().GetSize(2))
    {
      throw Unsupported("images of four dimensions differ in the length of the third");
    }
  }
  return ComponentViewOf(image);
}

/** For the formulas that call exp(), which a device need not round as the host does. The last bit of a double would
 * show in the larger of these integers. */
template <typename TPixel>
void
RejectWideIntegers()
{
  if (std::is_integral_v<TPixel> && sizeof(TPixel) > 2)
  {
    throw Unsupported("an integer of 32 or 64 bits would show how the device rounds an exponential");
  }
}
} // namespace itkcl

#endif
