#ifndef itkCLIntermodesThresholdImageFilter_h
#define itkCLIntermodesThresholdImageFilter_h

#include "itkCLHistogramThresholdImageFilter.h"
#include "itkIntermodesThresholdImageFilter.h"

namespace itk
{
/** \class CLIntermodesThresholdImageFilter
 * \brief IntermodesThresholdImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage, typename TMaskImage = TOutputImage>
class ITK_TEMPLATE_EXPORT CLIntermodesThresholdImageFilter
  : public CLHistogramThresholdImageFilter<IntermodesThresholdImageFilter<TInputImage, TOutputImage, TMaskImage>>
{
public:
  using Superclass =
    CLHistogramThresholdImageFilter<IntermodesThresholdImageFilter<TInputImage, TOutputImage, TMaskImage>>;
  itkCLFilterMacro(CLIntermodesThresholdImageFilter);

protected:
  CLIntermodesThresholdImageFilter() = default;
  ~CLIntermodesThresholdImageFilter() override = default;

  void
  ConfigureCalculator() final
  {
    // VerifyPreconditions() has checked the type.
    auto & calculator = static_cast<typename Superclass::CalculatorType &>(*this->GetModifiableCalculator());
    calculator.SetMaximumSmoothingIterations(this->GetMaximumSmoothingIterations());
    calculator.SetUseInterMode(this->GetUseInterMode());
  }
};
} // namespace itk

#endif
