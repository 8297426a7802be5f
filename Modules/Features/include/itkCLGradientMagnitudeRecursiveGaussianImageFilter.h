#ifndef itkCLGradientMagnitudeRecursiveGaussianImageFilter_h
#define itkCLGradientMagnitudeRecursiveGaussianImageFilter_h

#include "itkCLWholeImageFilter.h"
#include "itkGradientMagnitudeRecursiveGaussianImageFilter.h"
#include "itkcl/GaussianDerivatives.h"
#include "itkcl/GaussianDesign.h"

namespace itk
{
/** \class CLGradientMagnitudeRecursiveGaussianImageFilter
 * \brief GradientMagnitudeRecursiveGaussianImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage = TInputImage>
class ITK_TEMPLATE_EXPORT CLGradientMagnitudeRecursiveGaussianImageFilter
  : public CLWholeImageFilter<GradientMagnitudeRecursiveGaussianImageFilter<TInputImage, TOutputImage>>
{
public:
  using Superclass = CLWholeImageFilter<GradientMagnitudeRecursiveGaussianImageFilter<TInputImage, TOutputImage>>;
  itkCLFilterMacro(CLGradientMagnitudeRecursiveGaussianImageFilter);

protected:
  CLGradientMagnitudeRecursiveGaussianImageFilter() = default;
  ~CLGradientMagnitudeRecursiveGaussianImageFilter() override = default;

  itkcl::Cost
  EstimateCost() const final
  {
    return itkcl::CostOfRecursivePasses(TInputImage::ImageDimension * TInputImage::ImageDimension);
  }

  /** ITK's filter has the setting, but never runs in place. */
  void
  AllocateOutputs() final
  {
    ImageSource<TOutputImage>::AllocateOutputs(); // NOLINT(bugprone-parent-virtual-call)
  }

  void
  GenerateWholeImage(itkcl::DeviceRun & run, const itkcl::DeviceImage & input, const itkcl::DeviceImage & output) final
  {
    const auto gaussians = itkcl::DesignGaussians(*this->GetInput(), this->GetSigma(), this->GetNormalizeAcrossScale());
    itkcl::GaussianGradientMagnitude(run.GetQueue(), input, gaussians, output);
  }
};
} // namespace itk

#endif
