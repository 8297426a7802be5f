#ifndef itkCLMinimumProjectionImageFilter_h
#define itkCLMinimumProjectionImageFilter_h

#include "itkCLProjectionImageFilter.h"
#include "itkMinimumProjectionImageFilter.h"

namespace itk
{
/** \class CLMinimumProjectionImageFilter
 * \brief MinimumProjectionImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage>
class ITK_TEMPLATE_EXPORT CLMinimumProjectionImageFilter
  : public CLProjectionImageFilter<MinimumProjectionImageFilter<TInputImage, TOutputImage>,
                                   itkcl::Projection::Kind::Minimum,
                                   typename TInputImage::PixelType>
{
public:
  using Superclass = CLProjectionImageFilter<MinimumProjectionImageFilter<TInputImage, TOutputImage>,
                                             itkcl::Projection::Kind::Minimum,
                                             typename TInputImage::PixelType>;
  itkCLFilterMacro(CLMinimumProjectionImageFilter);

protected:
  CLMinimumProjectionImageFilter() = default;
  ~CLMinimumProjectionImageFilter() override = default;
};
} // namespace itk

#endif
