#ifndef itkCLGradientMagnitudeImageFilter_h
#define itkCLGradientMagnitudeImageFilter_h

#include "itkCLImageFilter.h"
#include "itkGradientMagnitudeImageFilter.h"
#include "itkcl/CentralDifferences.h"

namespace itk
{
/** \class CLGradientMagnitudeImageFilter
 * \brief GradientMagnitudeImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage>
class ITK_TEMPLATE_EXPORT CLGradientMagnitudeImageFilter
  : public CLImageFilter<GradientMagnitudeImageFilter<TInputImage, TOutputImage>>
{
public:
  using Superclass = CLImageFilter<GradientMagnitudeImageFilter<TInputImage, TOutputImage>>;
  itkCLFilterMacro(CLGradientMagnitudeImageFilter);

protected:
  CLGradientMagnitudeImageFilter() = default;
  ~CLGradientMagnitudeImageFilter() override = default;

  itkcl::Cost
  EstimateCost() const final
  {
    return { 15.0 * TInputImage::ImageDimension, 26 };
  }

  void
  GenerateDataOnDevice(itkcl::DeviceRun & run) final
  {
    itkcl::GenerateGradientMagnitude(
      run, itkcl::CentralDifferenceWeights<double>(*this->GetInput(), this->GetUseImageSpacing()));
  }
};
} // namespace itk

#endif
