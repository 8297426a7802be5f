#ifndef itkCLHessianToObjectnessMeasureImageFilter_h
#define itkCLHessianToObjectnessMeasureImageFilter_h

#include "itkCLImageFilter.h"
#include "itkHessianToObjectnessMeasureImageFilter.h"
#include "itkcl/Objectness.h"

namespace itkcl
{
/** Reads them from ITK's filter. */
template <typename TInputImage, typename TOutputImage>
ObjectnessParameters
ParametersOf(const itk::HessianToObjectnessMeasureImageFilter<TInputImage, TOutputImage> & filter)
{
  return { filter.GetAlpha(),           filter.GetBeta(),         filter.GetGamma(),
           filter.GetObjectDimension(), filter.GetBrightObject(), filter.GetScaleObjectnessMeasure() };
}

/** Of the measure alone, without the Hessian. */
constexpr Cost
CostOfObjectness(unsigned int dimension)
{
  return dimension == 2 ? Cost{ 250, 120, 0.5 } : Cost{ 650, 215, 0.5 };
}
} // namespace itkcl

namespace itk
{
/** \class CLHessianToObjectnessMeasureImageFilter
 * \brief HessianToObjectnessMeasureImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage>
class ITK_TEMPLATE_EXPORT CLHessianToObjectnessMeasureImageFilter
  : public CLImageFilter<HessianToObjectnessMeasureImageFilter<TInputImage, TOutputImage>>
{
public:
  using Superclass = CLImageFilter<HessianToObjectnessMeasureImageFilter<TInputImage, TOutputImage>>;
  itkCLFilterMacro(CLHessianToObjectnessMeasureImageFilter);

protected:
  CLHessianToObjectnessMeasureImageFilter() = default;
  ~CLHessianToObjectnessMeasureImageFilter() override = default;

  itkcl::DeviceStage::Layouts
  GetLayouts() const final
  {
    return { itkcl::IsScalarImage<TOutputImage>, false };
  }

  itkcl::Cost
  EstimateCost() const final
  {
    return itkcl::CostOfObjectness(TInputImage::ImageDimension);
  }

  void
  GenerateDataOnDevice(itkcl::DeviceRun & run) final
  {
    run.GenerateOutput({}, [&](const auto & input, const auto & output, const auto & slab) {
      const auto hessians = itkcl::Hessians::OfTensors(input, TInputImage::ImageDimension);
      itkcl::Objectness(run.GetQueue(), hessians, input.type, itkcl::ParametersOf(*this), output, slab);
    });
  }
};
} // namespace itk

#endif
