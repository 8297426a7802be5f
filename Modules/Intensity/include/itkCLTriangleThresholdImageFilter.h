#ifndef itkCLTriangleThresholdImageFilter_h
#define itkCLTriangleThresholdImageFilter_h

#include "itkCLHistogramThresholdImageFilter.h"
#include "itkTriangleThresholdImageFilter.h"

namespace itk
{
/** \class CLTriangleThresholdImageFilter
 * \brief TriangleThresholdImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage, typename TMaskImage = TOutputImage>
class ITK_TEMPLATE_EXPORT CLTriangleThresholdImageFilter
  : public CLHistogramThresholdImageFilter<TriangleThresholdImageFilter<TInputImage, TOutputImage, TMaskImage>>
{
public:
  using Superclass =
    CLHistogramThresholdImageFilter<TriangleThresholdImageFilter<TInputImage, TOutputImage, TMaskImage>>;
  itkCLFilterMacro(CLTriangleThresholdImageFilter);

protected:
  CLTriangleThresholdImageFilter() = default;
  ~CLTriangleThresholdImageFilter() override = default;
};
} // namespace itk

#endif
