#ifndef itkCLShanbhagThresholdImageFilter_h
#define itkCLShanbhagThresholdImageFilter_h

#include "itkCLHistogramThresholdImageFilter.h"
#include "itkShanbhagThresholdImageFilter.h"

namespace itk
{
/** \class CLShanbhagThresholdImageFilter
 * \brief ShanbhagThresholdImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage, typename TMaskImage = TOutputImage>
class ITK_TEMPLATE_EXPORT CLShanbhagThresholdImageFilter
  : public CLHistogramThresholdImageFilter<ShanbhagThresholdImageFilter<TInputImage, TOutputImage, TMaskImage>>
{
public:
  using Superclass =
    CLHistogramThresholdImageFilter<ShanbhagThresholdImageFilter<TInputImage, TOutputImage, TMaskImage>>;
  itkCLFilterMacro(CLShanbhagThresholdImageFilter);

protected:
  CLShanbhagThresholdImageFilter() = default;
  ~CLShanbhagThresholdImageFilter() override = default;
};
} // namespace itk

#endif
