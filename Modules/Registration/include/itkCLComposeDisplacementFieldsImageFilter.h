#ifndef itkCLComposeDisplacementFieldsImageFilter_h
#define itkCLComposeDisplacementFieldsImageFilter_h

#include "itkCLImageFilter.h"
#include "itkComposeDisplacementFieldsImageFilter.h"
#include "itkcl/FieldInterpolator.h"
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
    constexpr double corners = 1 << TInputImage::ImageDimension;
    return { 17 * corners, 20 * corners, 0.5 };
  }

  void
  GenerateDataOnDevice(itkcl::DeviceRun & run) final
  {
    itkcl::RequireLinearInterpolator(this->GetInterpolator(), *this->GetDisplacementField());
    const itkcl::PhysicalSpace warpingSpace = itkcl::SpaceOf(*this->GetWarpingField());
    const itkcl::PhysicalSpace displacementSpace = itkcl::SpaceOf(*this->GetDisplacementField());
    run.GenerateOutputFrom(
      { itkcl::Source::Around(itkcl::ComponentViewOf(*this->GetWarpingField())), itkcl::Source::AllOf(run.GetInput()) },
      [&](const auto & inputs, const auto & output, const auto & slab) {
        itkcl::ComposeFields(
          run.GetQueue(), { inputs[0], warpingSpace }, { inputs[1], displacementSpace }, output, slab);
      });
  }
};
} // namespace itk

#endif
