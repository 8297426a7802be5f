#ifndef itkCLLaplacianRecursiveGaussianImageFilter_h
#define itkCLLaplacianRecursiveGaussianImageFilter_h

#include "itkCLWholeImageFilter.h"
#include "itkLaplacianRecursiveGaussianImageFilter.h"
#include "itkcl/GaussianDerivatives.h"
#include "itkcl/GaussianDesign.h"

namespace itk
{
/** \class CLLaplacianRecursiveGaussianImageFilter
 * \brief LaplacianRecursiveGaussianImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage = TInputImage>
class ITK_TEMPLATE_EXPORT CLLaplacianRecursiveGaussianImageFilter
  : public CLWholeImageFilter<LaplacianRecursiveGaussianImageFilter<TInputImage, TOutputImage>>
{
public:
  using Superclass = CLWholeImageFilter<LaplacianRecursiveGaussianImageFilter<TInputImage, TOutputImage>>;
  itkCLFilterMacro(CLLaplacianRecursiveGaussianImageFilter);

protected:
  CLLaplacianRecursiveGaussianImageFilter() = default;
  ~CLLaplacianRecursiveGaussianImageFilter() override = default;

  itkcl::Cost
  EstimateCost() const final
  {
    return itkcl::CostOfRecursivePasses(TInputImage::ImageDimension * TInputImage::ImageDimension);
  }

  void
  GenerateWholeImage(itkcl::DeviceRun & run, const itkcl::DeviceImage & input, const itkcl::DeviceImage & output) final
  {
    const auto gaussians = itkcl::DesignGaussians(*this->GetInput(), this->GetSigma(), this->GetNormalizeAcrossScale());
    itkcl::GaussianLaplacian(run.GetQueue(), input, gaussians, output);
  }
};
} // namespace itk

#endif
