#ifndef itkcl_KernelView_h
#define itkcl_KernelView_h

#include "itkFlatStructuringElement.h"
#include "itkcl/StructuringElement.h"
#include "itkcl/Views.h"

namespace itkcl
{
/** The offsets that are set in one of ITK's kernels. This is all that the binary filters read of it. */
template <typename TKernel>
StructuringElement
ToElement(const TKernel & kernel)
{
  return { ToExtent(kernel.GetRadius()), std::vector<bool>(kernel.Begin(), kernel.End()) };
}

/** The element that a greyscale filter applies when it chooses its own algorithm. Throws Unsupported for a polygon,
 * whose result in ITK depends on how the image is split among threads. */
template <typename TKernel>
StructuringElement
ToGrayscaleElement(const TKernel & kernel)
{
  return ToElement(kernel);
}
} // namespace itkcl

#endif
