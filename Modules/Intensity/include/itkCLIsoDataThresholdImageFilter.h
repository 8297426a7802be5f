#ifndef itkCLIsoDataThresholdImageFilter_h
#define itkCLIsoDataThresholdImageFilter_h

#include "itkCLHistogramThresholdImageFilter.h"
#include "itkIsoDataThresholdImageFilter.h"

namespace itk
{
/** \class CLIsoDataThresholdImageFilter
 * \brief IsoDataThresholdImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage, typename TMaskImage = TOutputImage>
class ITK_TEMPLATE_EXPORT CLIsoDataThresholdImageFilter
  : public CLHistogramThresholdImageFilter<IsoDataThresholdImageFilter<TInputImage, TOutputImage, TMaskImage>>
{
public:
  using Superclass =
    CLHistogramThresholdImageFilter<IsoDataThresholdImageFilter<TInputImage, TOutputImage, TMaskImage>>;
  itkCLFilterMacro(CLIsoDataThresholdImageFilter);

protected:
  CLIsoDataThresholdImageFilter() = default;
  ~CLIsoDataThresholdImageFilter() override = default;
};
} // namespace itk

#endif
