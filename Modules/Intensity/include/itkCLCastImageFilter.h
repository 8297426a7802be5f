#ifndef itkCLCastImageFilter_h
#define itkCLCastImageFilter_h

#include "itkCLPointwiseImageFilter.h"
#include "itkCastImageFilter.h"

namespace itk
{
/** \class CLCastImageFilter
 * \brief CastImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage>
class ITK_TEMPLATE_EXPORT CLCastImageFilter : public CLPointwiseImageFilter<CastImageFilter<TInputImage, TOutputImage>>
{
public:
  using Superclass = CLPointwiseImageFilter<CastImageFilter<TInputImage, TOutputImage>>;
  itkCLFilterMacro(CLCastImageFilter);

protected:
  CLCastImageFilter() = default;
  ~CLCastImageFilter() override = default;

  itkcl::DeviceStage::Layouts
  GetLayouts() const final
  {
    return { true, true };
  }

  itkcl::Cost
  EstimateCost() const final
  {
    return this->GetRunningInPlace() ? Superclass::CostOfKeepingPixels : Superclass::EstimateCost();
  }

  void
  GenerateDataOnDevice(itkcl::DeviceRun & run) final
  {
    if (this->GetRunningInPlace())
    {
      this->KeepPixels(run);
      return;
    }
    this->Generate(run, itkcl::Formula::Cast);
  }
};
} // namespace itk

#endif
