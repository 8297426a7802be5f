#ifndef itkCLMaximumProjectionImageFilter_h
#define itkCLMaximumProjectionImageFilter_h

#include "itkCLProjectionImageFilter.h"
#include "itkMaximumProjectionImageFilter.h"

namespace itk
{
/** \class CLMaximumProjectionImageFilter
 * \brief MaximumProjectionImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage>
class ITK_TEMPLATE_EXPORT CLMaximumProjectionImageFilter
  : public CLProjectionImageFilter<MaximumProjectionImageFilter<TInputImage, TOutputImage>,
                                   itkcl::Projection::Kind::Maximum,
                                   typename TInputImage::PixelType>
{
public:
  using Superclass = CLProjectionImageFilter<MaximumProjectionImageFilter<TInputImage, TOutputImage>,
                                             itkcl::Projection::Kind::Maximum,
                                             typename TInputImage::PixelType>;
  itkCLFilterMacro(CLMaximumProjectionImageFilter);

protected:
  CLMaximumProjectionImageFilter() = default;
  ~CLMaximumProjectionImageFilter() override = default;
};
} // namespace itk

#endif
