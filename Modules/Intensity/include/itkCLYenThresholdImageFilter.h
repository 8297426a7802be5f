#ifndef itkCLYenThresholdImageFilter_h
#define itkCLYenThresholdImageFilter_h

#include "itkCLHistogramThresholdImageFilter.h"
#include "itkYenThresholdImageFilter.h"

namespace itk
{
/** \class CLYenThresholdImageFilter
 * \brief YenThresholdImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage, typename TMaskImage = TOutputImage>
class ITK_TEMPLATE_EXPORT CLYenThresholdImageFilter
  : public CLHistogramThresholdImageFilter<YenThresholdImageFilter<TInputImage, TOutputImage, TMaskImage>>
{
public:
  using Superclass = CLHistogramThresholdImageFilter<YenThresholdImageFilter<TInputImage, TOutputImage, TMaskImage>>;
  itkCLFilterMacro(CLYenThresholdImageFilter);

protected:
  CLYenThresholdImageFilter() = default;
  ~CLYenThresholdImageFilter() override = default;
};
} // namespace itk

#endif
