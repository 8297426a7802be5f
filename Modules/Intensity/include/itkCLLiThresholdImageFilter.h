#ifndef itkCLLiThresholdImageFilter_h
#define itkCLLiThresholdImageFilter_h

#include "itkCLHistogramThresholdImageFilter.h"
#include "itkLiThresholdImageFilter.h"

namespace itk
{
/** \class CLLiThresholdImageFilter
 * \brief LiThresholdImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage, typename TMaskImage = TOutputImage>
class ITK_TEMPLATE_EXPORT CLLiThresholdImageFilter
  : public CLHistogramThresholdImageFilter<LiThresholdImageFilter<TInputImage, TOutputImage, TMaskImage>>
{
public:
  using Superclass = CLHistogramThresholdImageFilter<LiThresholdImageFilter<TInputImage, TOutputImage, TMaskImage>>;
  itkCLFilterMacro(CLLiThresholdImageFilter);

protected:
  CLLiThresholdImageFilter() = default;
  ~CLLiThresholdImageFilter() override = default;
};
} // namespace itk

#endif
