#ifndef itkCLMaximumEntropyThresholdImageFilter_h
#define itkCLMaximumEntropyThresholdImageFilter_h

#include "itkCLHistogramThresholdImageFilter.h"
#include "itkMaximumEntropyThresholdImageFilter.h"

namespace itk
{
/** \class CLMaximumEntropyThresholdImageFilter
 * \brief MaximumEntropyThresholdImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage, typename TMaskImage = TOutputImage>
class ITK_TEMPLATE_EXPORT CLMaximumEntropyThresholdImageFilter
  : public CLHistogramThresholdImageFilter<MaximumEntropyThresholdImageFilter<TInputImage, TOutputImage, TMaskImage>>
{
public:
  using Superclass =
    CLHistogramThresholdImageFilter<MaximumEntropyThresholdImageFilter<TInputImage, TOutputImage, TMaskImage>>;
  itkCLFilterMacro(CLMaximumEntropyThresholdImageFilter);

protected:
  CLMaximumEntropyThresholdImageFilter() = default;
  ~CLMaximumEntropyThresholdImageFilter() override = default;
};
} // namespace itk

#endif
