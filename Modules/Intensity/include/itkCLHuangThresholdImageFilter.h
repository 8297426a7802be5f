#ifndef itkCLHuangThresholdImageFilter_h
#define itkCLHuangThresholdImageFilter_h

#include "itkCLHistogramThresholdImageFilter.h"
#include "itkHuangThresholdImageFilter.h"

namespace itk
{
/** \class CLHuangThresholdImageFilter
 * \brief HuangThresholdImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage, typename TMaskImage = TOutputImage>
class ITK_TEMPLATE_EXPORT CLHuangThresholdImageFilter
  : public CLHistogramThresholdImageFilter<HuangThresholdImageFilter<TInputImage, TOutputImage, TMaskImage>>
{
public:
  using Superclass = CLHistogramThresholdImageFilter<HuangThresholdImageFilter<TInputImage, TOutputImage, TMaskImage>>;
  itkCLFilterMacro(CLHuangThresholdImageFilter);

protected:
  CLHuangThresholdImageFilter() = default;
  ~CLHuangThresholdImageFilter() override = default;
};
} // namespace itk

#endif
