#ifndef itkCLDemonsRegistrationFilter_h
#define itkCLDemonsRegistrationFilter_h

#include "itkCLDemonsFilter.h"
#include "itkDemonsRegistrationFilter.h"

namespace itk
{
/** \class CLDemonsRegistrationFilter
 * \brief DemonsRegistrationFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TFixedImage, typename TMovingImage, typename TDisplacementField>
class ITK_TEMPLATE_EXPORT CLDemonsRegistrationFilter
  : public CLDemonsFilter<DemonsRegistrationFilter<TFixedImage, TMovingImage, TDisplacementField>>
{
public:
  using Superclass = CLDemonsFilter<DemonsRegistrationFilter<TFixedImage, TMovingImage, TDisplacementField>>;
  itkCLFilterMacro(CLDemonsRegistrationFilter);

protected:
  CLDemonsRegistrationFilter() = default;
  ~CLDemonsRegistrationFilter() override = default;

  itkcl::Cost
  EstimateCost() const final
  {
    return this->CostOfIterations(1);
  }

  void
  DescribeMethod(typename Superclass::FunctionType & function, itkcl::DemonsSettings & settings) final
  {
    function.SetUseMovingImageGradient(this->GetUseMovingImageGradient());
    settings.method = itkcl::DemonsMethod::Classic;
    settings.gradient =
      this->GetUseMovingImageGradient() ? itkcl::DemonsGradient::MappedMoving : itkcl::DemonsGradient::Fixed;
  }
};
} // namespace itk

#endif
