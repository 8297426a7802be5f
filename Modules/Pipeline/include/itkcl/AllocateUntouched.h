#ifndef itkcl_AllocateUntouched_h
#define itkcl_AllocateUntouched_h

#include "itkImage.h"

namespace itkcl
{
/** Allocates the requested region of an image that is about to be overwritten.
 *
 * ITK would construct each pixel, and a tensor's or a colour's constructor writes zeros: on one thread and in small
 * pages, that takes several times as long as the download. The memory is still such that `delete[]` frees it.
 */
template <typename TPixel, unsigned int VDimension>
void
AllocateUntouched(itk::Image<TPixel, VDimension> & image)
{
  image.SetBufferedRegion(image.GetRequestedRegion());
  const itk::SizeValueType count = image.GetBufferedRegion().GetNumberOfPixels();
  if (std::is_trivially_copyable_v<TPixel> && image.GetPixelContainer()->Capacity() < count)
  {
    if (void * const memory = ::operator new[](count * sizeof(TPixel), std::nothrow))
    {
      image.GetPixelContainer()->SetImportPointer(static_cast<TPixel *>(memory), count, true);
    }
  }
  image.Allocate();
}
} // namespace itkcl

#endif
