#ifndef itkCLOtsuThresholdImageFilter_h
#define itkCLOtsuThresholdImageFilter_h

#include "itkCLHistogramThresholdImageFilter.h"
#include "itkOtsuThresholdImageFilter.h"

namespace itk
{
/** \class CLOtsuThresholdImageFilter
 * \brief OtsuThresholdImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage, typename TMaskImage = TOutputImage>
class ITK_TEMPLATE_EXPORT CLOtsuThresholdImageFilter
  : public CLHistogramThresholdImageFilter<OtsuThresholdImageFilter<TInputImage, TOutputImage, TMaskImage>>
{
public:
  using Superclass = CLHistogramThresholdImageFilter<OtsuThresholdImageFilter<TInputImage, TOutputImage, TMaskImage>>;
  itkCLFilterMacro(CLOtsuThresholdImageFilter);

protected:
  CLOtsuThresholdImageFilter() = default;
  ~CLOtsuThresholdImageFilter() override = default;

  void
  ConfigureCalculator() final
  {
    if (this->GetNumberOfHistogramBins() < 2)
    {
      throw itkcl::Error("Otsu's method needs at least two bins"); // ITK's calculator would crash.
    }
    // VerifyPreconditions() has checked the type.
    static_cast<typename Superclass::CalculatorType *>(this->GetModifiableCalculator())
      ->SetReturnBinMidpoint(this->GetReturnBinMidpoint());
  }
};
} // namespace itk

#endif
