#ifndef itkCLSigmoidImageFilter_h
#define itkCLSigmoidImageFilter_h

#include "itkCLPointwiseImageFilter.h"
#include "itkSigmoidImageFilter.h"

namespace itk
{
/** \class CLSigmoidImageFilter
 * \brief SigmoidImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage>
class ITK_TEMPLATE_EXPORT CLSigmoidImageFilter
  : public CLPointwiseImageFilter<SigmoidImageFilter<TInputImage, TOutputImage>>
{
public:
  using Superclass = CLPointwiseImageFilter<SigmoidImageFilter<TInputImage, TOutputImage>>;
  itkCLFilterMacro(CLSigmoidImageFilter);

protected:
  CLSigmoidImageFilter() = default;
  ~CLSigmoidImageFilter() override = default;

  itkcl::Cost
  EstimateCost() const final
  {
    return { 12, 20 };
  }

  void
  GenerateDataOnDevice(itkcl::DeviceRun & run) final
  {
    itkcl::RejectWideIntegers<typename TOutputImage::PixelType>();
    const auto lowest = static_cast<double>(this->GetOutputMinimum());
    const auto range = static_cast<double>(this->GetOutputMaximum() - this->GetOutputMinimum());
    this->Generate(run, itkcl::Formula::Sigmoid, this->GetAlpha(), this->GetBeta(), lowest, range);
  }
};
} // namespace itk

#endif
