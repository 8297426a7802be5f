#ifndef itkCLSumProjectionImageFilter_h
#define itkCLSumProjectionImageFilter_h

#include "itkCLProjectionImageFilter.h"
#include "itkSumProjectionImageFilter.h"

namespace itk
{
/** \class CLSumProjectionImageFilter
 * \brief SumProjectionImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage>
class ITK_TEMPLATE_EXPORT CLSumProjectionImageFilter
  : public CLProjectionImageFilter<SumProjectionImageFilter<TInputImage, TOutputImage>,
                                   itkcl::Projection::Kind::Sum,
                                   typename TOutputImage::PixelType>
{
public:
  using Superclass = CLProjectionImageFilter<SumProjectionImageFilter<TInputImage, TOutputImage>,
                                             itkcl::Projection::Kind::Sum,
                                             typename TOutputImage::PixelType>;
  itkCLFilterMacro(CLSumProjectionImageFilter);

protected:
  CLSumProjectionImageFilter() = default;
  ~CLSumProjectionImageFilter() override = default;
};
} // namespace itk

#endif
