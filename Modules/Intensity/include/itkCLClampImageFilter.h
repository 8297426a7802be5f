#ifndef itkCLClampImageFilter_h
#define itkCLClampImageFilter_h

#include "itkCLPointwiseImageFilter.h"
#include "itkClampImageFilter.h"

namespace itk
{
/** \class CLClampImageFilter
 * \brief ClampImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage>
class ITK_TEMPLATE_EXPORT CLClampImageFilter
  : public CLPointwiseImageFilter<ClampImageFilter<TInputImage, TOutputImage>>
{
public:
  using Superclass = CLPointwiseImageFilter<ClampImageFilter<TInputImage, TOutputImage>>;
  itkCLFilterMacro(CLClampImageFilter);

protected:
  CLClampImageFilter() = default;
  ~CLClampImageFilter() override = default;

  itkcl::Cost
  EstimateCost() const final
  {
    return this->KeepsPixels() ? Superclass::CostOfKeepingPixels : Superclass::EstimateCost();
  }

  void
  GenerateDataOnDevice(itkcl::DeviceRun & run) final
  {
    if (this->KeepsPixels())
    {
      this->KeepPixels(run);
      return;
    }
    this->Generate(run, itkcl::Formula::Clamp, this->GetLowerBound(), this->GetUpperBound());
  }

private:
  /** ITK's filter then leaves even the infinities. */
  bool
  KeepsPixels() const
  {
    using Limits = NumericTraits<typename TOutputImage::PixelType>;
    return this->GetRunningInPlace() && this->GetLowerBound() <= Limits::NonpositiveMin() &&
           this->GetUpperBound() >= Limits::max();
  }
};
} // namespace itk

#endif
