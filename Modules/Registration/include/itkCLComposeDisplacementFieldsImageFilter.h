#ifndef itkCLComposeDisplacementFieldsImageFilter_h
#define itkCLComposeDisplacementFieldsImageFilter_h

#include "itkCLImageFilter.h"
#include "itkComposeDisplacementFieldsImageFilter.h"
#include "itkVectorLinearInterpolateImageFunction.h"
#include "itkcl/FieldViews.h"

namespace itk
{
/** \class CLComposeDisplacementFieldsImageFilter
 * \brief ComposeDisplacementFieldsImageFilter on an OpenCL device.
 *
 * With another interpolator than the linear one, ITK's code runs.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage = TInputImage>
class ITK_TEMPLATE_EXPORT CLComposeDisplacementFieldsImageFilter
  : public CLImageFilter<ComposeDisplacementFieldsImageFilter<TInputImage, TOutputImage>>
{
public:
  using Superclass = CLImageFilter<ComposeDisplacementFieldsImageFilter<TInputImage, TOutputImage>>;
  itkCLFilterMacro(CLComposeDisplacementFieldsImageFilter);

protected:
  CLComposeDisplacementFieldsImageFilter() = default;
  ~CLComposeDisplacementFieldsImageFilter() override = default;

  itkcl::DeviceStage::Layouts
  GetLayouts() const final
  {
    return { true };
  }

  itkcl::Cost
  EstimateCost() const final
  {
    return { 60, 250, 0.5 };
  }

  void
  GenerateDataOnDevice(itkcl::DeviceRun & run) final
  {
    this->RequireLinearInterpolator();
    const itkcl::PhysicalSpace warpingSpace = itkcl::SpaceOf(*this->GetWarpingField());
    const itkcl::PhysicalSpace displacementSpace = itkcl::SpaceOf(*this->GetDisplacementField());
    run.GenerateOutputFrom(
      { itkcl::Source::Around(itkcl::ComponentViewOf(*this->GetWarpingField())), itkcl::Source::AllOf(run.GetInput()) },
      [&](const auto & inputs, const auto & output, const auto & slab) {
        itkcl::ComposeFields(
          run.GetQueue(), { inputs[0], warpingSpace }, { inputs[1], displacementSpace }, output, slab);
      });
  }

private:
  /** The interpolator is given its image when that is set, and keeps the region that was buffered then. */
  void
  RequireLinearInterpolator() const
  {
    using Linear = VectorLinearInterpolateImageFunction<TInputImage, typename Superclass::RealType>;
    const auto * const interpolator = this->GetInterpolator();
    const auto &       buffered = this->GetDisplacementField()->GetBufferedRegion();
    if (interpolator == nullptr || typeid(*interpolator) != typeid(Linear))
    {
      throw itkcl::Unsupported("the interpolator is not the linear one");
    }
    if (interpolator->GetInputImage() != this->GetDisplacementField() ||
        interpolator->GetStartIndex() != buffered.GetIndex() || interpolator->GetEndIndex() != buffered.GetUpperIndex())
    {
      throw itkcl::Unsupported("the interpolator has not been given the displacement field as it is now");
    }
  }
};
} // namespace itk

#endif
