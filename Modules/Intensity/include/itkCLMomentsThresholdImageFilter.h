#ifndef itkCLMomentsThresholdImageFilter_h
#define itkCLMomentsThresholdImageFilter_h

#include "itkCLHistogramThresholdImageFilter.h"
#include "itkMomentsThresholdImageFilter.h"

namespace itk
{
/** \class CLMomentsThresholdImageFilter
 * \brief MomentsThresholdImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage, typename TMaskImage = TOutputImage>
class ITK_TEMPLATE_EXPORT CLMomentsThresholdImageFilter
  : public CLHistogramThresholdImageFilter<MomentsThresholdImageFilter<TInputImage, TOutputImage, TMaskImage>>
{
public:
  using Superclass =
    CLHistogramThresholdImageFilter<MomentsThresholdImageFilter<TInputImage, TOutputImage, TMaskImage>>;
  itkCLFilterMacro(CLMomentsThresholdImageFilter);

protected:
  CLMomentsThresholdImageFilter() = default;
  ~CLMomentsThresholdImageFilter() override = default;
};
} // namespace itk

#endif
