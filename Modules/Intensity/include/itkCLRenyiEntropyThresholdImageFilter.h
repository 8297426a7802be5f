#ifndef itkCLRenyiEntropyThresholdImageFilter_h
#define itkCLRenyiEntropyThresholdImageFilter_h

#include "itkCLHistogramThresholdImageFilter.h"
#include "itkRenyiEntropyThresholdImageFilter.h"

namespace itk
{
/** \class CLRenyiEntropyThresholdImageFilter
 * \brief RenyiEntropyThresholdImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage, typename TMaskImage = TOutputImage>
class ITK_TEMPLATE_EXPORT CLRenyiEntropyThresholdImageFilter
  : public CLHistogramThresholdImageFilter<RenyiEntropyThresholdImageFilter<TInputImage, TOutputImage, TMaskImage>>
{
public:
  using Superclass =
    CLHistogramThresholdImageFilter<RenyiEntropyThresholdImageFilter<TInputImage, TOutputImage, TMaskImage>>;
  itkCLFilterMacro(CLRenyiEntropyThresholdImageFilter);

protected:
  CLRenyiEntropyThresholdImageFilter() = default;
  ~CLRenyiEntropyThresholdImageFilter() override = default;
};
} // namespace itk

#endif
