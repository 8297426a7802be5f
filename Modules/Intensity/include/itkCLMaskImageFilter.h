#ifndef itkCLMaskImageFilter_h
#define itkCLMaskImageFilter_h

#include "itkCLTwoOperandImageFilter.h"
#include "itkMaskImageFilter.h"

namespace itk
{
/** \class CLMaskImageFilter
 * \brief MaskImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TMaskImage, typename TOutputImage = TInputImage>
class ITK_TEMPLATE_EXPORT CLMaskImageFilter
  : public CLTwoOperandImageFilter<MaskImageFilter<TInputImage, TMaskImage, TOutputImage>>
{
public:
  using Superclass = CLTwoOperandImageFilter<MaskImageFilter<TInputImage, TMaskImage, TOutputImage>>;
  itkCLFilterMacro(CLMaskImageFilter);

protected:
  CLMaskImageFilter() = default;
  ~CLMaskImageFilter() override = default;

  itkcl::DeviceStage::Layouts
  GetLayouts() const final
  {
    return { true, true };
  }

  void
  GenerateDataOnDevice(itkcl::DeviceRun & run) final
  {
    if (!itkcl::IsScalarImage<TMaskImage>)
    {
      throw itkcl::Unsupported("the mask's pixels are not scalars");
    }
    // Sizes the outside value. It also puts back the filter's functor, so SetFunctor() needs no guard.
    this->BeforeThreadedGenerateData();
    itkcl::GeneratePointwise(run,
                             itkcl::Formula::Mask,
                             { this->GetOperand1(),
                               this->GetOperand2(),
                               itkcl::OperandOf(this->GetMaskingValue()),
                               itkcl::OperandOf(this->GetOutsideValue()) });
  }
};
} // namespace itk

#endif
