#ifndef itkCLDiffeomorphicDemonsRegistrationFilter_h
#define itkCLDiffeomorphicDemonsRegistrationFilter_h

#include "itkCLDemonsFilter.h"
#include "itkDiffeomorphicDemonsRegistrationFilter.h"

namespace itk
{
/** \class CLDiffeomorphicDemonsRegistrationFilter
 * \brief DiffeomorphicDemonsRegistrationFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TFixedImage, typename TMovingImage, typename TDisplacementField>
class ITK_TEMPLATE_EXPORT CLDiffeomorphicDemonsRegistrationFilter
  : public CLDemonsFilter<DiffeomorphicDemonsRegistrationFilter<TFixedImage, TMovingImage, TDisplacementField>>
{
public:
  using Superclass =
    CLDemonsFilter<DiffeomorphicDemonsRegistrationFilter<TFixedImage, TMovingImage, TDisplacementField>>;
  itkCLFilterMacro(CLDiffeomorphicDemonsRegistrationFilter);

protected:
  CLDiffeomorphicDemonsRegistrationFilter() = default;
  ~CLDiffeomorphicDemonsRegistrationFilter() override = default;

  itkcl::Cost
  EstimateCost() const final
  {
    return this->CostOfIterations(2);
  }

  void
  DescribeMethod(typename Superclass::FunctionType & function, itkcl::DemonsSettings & settings) final
  {
    this->DescribeEsm(function, settings);
    settings.method = itkcl::DemonsMethod::Diffeomorphic;
    if (this->GetUseFirstOrderExp())
    {
      return;
    }
    // A limit on steps says how many halvings bring them to a quarter of a pixel. Without one, they are measured.
    constexpr double mostSquarings = 2000;
    const bool       isLimited = settings.longestStep > 0;
    const double     squarings = isLimited ? std::ceil(2 + std::log(settings.longestStep) / Math::ln2) : mostSquarings;
    settings.exponential = { static_cast<unsigned int>(std::clamp(squarings, 0.0, mostSquarings)),
                             !isLimited,
                             itkcl::SmallestSpacingOf(*this->GetOutput()),
                             ITK_VERSION_MAJOR >= 6 };
  }
};
} // namespace itk

#endif
