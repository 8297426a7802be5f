#ifndef itkCLFastSymmetricForcesDemonsRegistrationFilter_h
#define itkCLFastSymmetricForcesDemonsRegistrationFilter_h

#include "itkCLDemonsFilter.h"
#include "itkFastSymmetricForcesDemonsRegistrationFilter.h"

namespace itk
{
/** \class CLFastSymmetricForcesDemonsRegistrationFilter
 * \brief FastSymmetricForcesDemonsRegistrationFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TFixedImage, typename TMovingImage, typename TDisplacementField>
class ITK_TEMPLATE_EXPORT CLFastSymmetricForcesDemonsRegistrationFilter
  : public CLDemonsFilter<FastSymmetricForcesDemonsRegistrationFilter<TFixedImage, TMovingImage, TDisplacementField>>
{
public:
  using Superclass =
    CLDemonsFilter<FastSymmetricForcesDemonsRegistrationFilter<TFixedImage, TMovingImage, TDisplacementField>>;
  itkCLFilterMacro(CLFastSymmetricForcesDemonsRegistrationFilter);

protected:
  CLFastSymmetricForcesDemonsRegistrationFilter() = default;
  ~CLFastSymmetricForcesDemonsRegistrationFilter() override = default;

  itkcl::Cost
  EstimateCost() const final
  {
    return this->CostOfIterations(1.2);
  }

  void
  DescribeMethod(typename Superclass::FunctionType & function, itkcl::DemonsSettings & settings) final
  {
    this->DescribeEsm(function, settings);
    settings.method = itkcl::DemonsMethod::Additive;
  }
};
} // namespace itk

#endif
