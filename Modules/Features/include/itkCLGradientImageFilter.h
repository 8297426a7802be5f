#ifndef itkCLGradientImageFilter_h
#define itkCLGradientImageFilter_h

#include "itkCLImageFilter.h"
#include "itkGradientImageFilter.h"
#include "itkZeroFluxNeumannBoundaryCondition.h"
#include "itkcl/CentralDifferences.h"

namespace itk
{
/** \class CLGradientImageFilter
 * \brief GradientImageFilter on an OpenCL device.
 *
 * After OverrideBoundaryCondition(), ITK's code runs: ITK's filter does not say which condition it has.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage,
          typename TOperatorValueType = float,
          typename TOutputValueType = float,
          typename TOutputImageType =
            Image<CovariantVector<TOutputValueType, TInputImage::ImageDimension>, TInputImage::ImageDimension>>
class ITK_TEMPLATE_EXPORT CLGradientImageFilter
  : public CLImageFilter<GradientImageFilter<TInputImage, TOperatorValueType, TOutputValueType, TOutputImageType>>
{
public:
  using Superclass =
    CLImageFilter<GradientImageFilter<TInputImage, TOperatorValueType, TOutputValueType, TOutputImageType>>;
  itkCLFilterMacro(CLGradientImageFilter);

protected:
  CLGradientImageFilter()
  {
    auto condition = std::make_unique<DefaultCondition>();
    m_DefaultCondition = condition->life;
    this->OverrideBoundaryCondition(condition.release());
  }

  ~CLGradientImageFilter() override = default;

  itkcl::Cost
  EstimateCost() const final
  {
    return { 17.0 * TInputImage::ImageDimension, 40 };
  }

  typename Superclass::Layouts
  GetLayouts() const final
  {
    return { itkcl::IsScalarImage<TInputImage>, false };
  }

  void
  GenerateDataOnDevice(itkcl::DeviceRun & run) final
  {
    if (m_DefaultCondition.expired())
    {
      throw itkcl::Unsupported("the boundary condition has been overridden");
    }
    if (!std::is_floating_point_v<TOperatorValueType> || !std::is_floating_point_v<TOutputValueType> ||
        !std::is_same_v<TOutputValueType, itkcl::ElementOf<TOutputImageType>>)
    {
      throw itkcl::Unsupported("the operator or the output is not real");
    }
    // ITK keeps a weight in the operator's type, and casts it to the output's before use.
    using Weight =
      std::conditional_t<std::is_same_v<TOperatorValueType, float> || std::is_same_v<TOutputValueType, float>,
                         float,
                         double>;
    const auto & direction = this->GetOutput()->GetDirection().GetVnlMatrix();
    itkcl::GenerateGradient(run,
                            itkcl::CentralDifferenceWeights<Weight>(*this->GetInput(), this->GetUseImageSpacing()),
                            this->GetUseImageDirection() ? std::vector<double>(direction.begin(), direction.end())
                                                         : std::vector<double>());
  }

private:
  /** ITK's default condition. The filter owns its condition, so this one lives until a program sets another. */
  struct DefaultCondition : ZeroFluxNeumannBoundaryCondition<TInputImage>
  {
    std::shared_ptr<const void> life{ std::make_shared<char>() };
  };

  std::weak_ptr<const void> m_DefaultCondition;
};
} // namespace itk

#endif
