#ifndef itkCLNeighborhoodOperatorImageFilter_h
#define itkCLNeighborhoodOperatorImageFilter_h

#include "itkCLImageFilter.h"
#include "itkNeighborhoodOperatorImageFilter.h"
#include "itkcl/BoundaryView.h"
#include "itkcl/WeightedWindow.h"

namespace itk
{
/** \class CLNeighborhoodOperatorImageFilter
 * \brief NeighborhoodOperatorImageFilter on an OpenCL device.
 *
 * The device knows the zero-flux, constant and periodic boundary conditions. With any other, ITK's code runs.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage, typename TOperatorValueType = typename TOutputImage::PixelType>
class ITK_TEMPLATE_EXPORT CLNeighborhoodOperatorImageFilter
  : public CLImageFilter<NeighborhoodOperatorImageFilter<TInputImage, TOutputImage, TOperatorValueType>>
{
public:
  using Superclass = CLImageFilter<NeighborhoodOperatorImageFilter<TInputImage, TOutputImage, TOperatorValueType>>;
  itkCLFilterMacro(CLNeighborhoodOperatorImageFilter);

protected:
  CLNeighborhoodOperatorImageFilter() = default;
  ~CLNeighborhoodOperatorImageFilter() override = default;

  itkcl::Cost
  EstimateCost() const final
  {
    return itkcl::CostOfWeightedSum(itkcl::ToExtent(this->GetOperator().GetRadius()),
                                    this->GetInput()->GetNumberOfComponentsPerPixel());
  }

  typename Superclass::Layouts
  GetLayouts() const final
  {
    return { itkcl::HasFixedComponents<TInputImage> && itkcl::HasFixedComponents<TOutputImage>, false };
  }

  void
  GenerateDataOnDevice([[maybe_unused]] itkcl::DeviceRun & run) final
  {
    if constexpr (itkcl::IsScalar<TOperatorValueType>)
    {
      const auto & weights = this->GetOperator();
      itkcl::GenerateWeightedSum(
        run,
        { itkcl::ToExtent(weights.GetRadius()), std::vector<double>(weights.Begin(), weights.End()) },
        itkcl::ViewOfBoundary(this->GetBoundaryCondition(), *this, weights.GetRadius()));
    }
    else
    {
      throw itkcl::Unsupported("the operator's values are not plain numbers");
    }
  }
};
} // namespace itk

#endif
