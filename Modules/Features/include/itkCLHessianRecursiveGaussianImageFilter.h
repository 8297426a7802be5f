#ifndef itkCLHessianRecursiveGaussianImageFilter_h
#define itkCLHessianRecursiveGaussianImageFilter_h

#include "itkCLWholeImageFilter.h"
#include "itkHessianRecursiveGaussianImageFilter.h"
#include "itkcl/GaussianDerivatives.h"
#include "itkcl/GaussianDesign.h"

namespace itk
{
/** \class CLHessianRecursiveGaussianImageFilter
 * \brief HessianRecursiveGaussianImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage,
          typename TOutputImage = typename HessianRecursiveGaussianImageFilter<TInputImage>::OutputImageType>
class ITK_TEMPLATE_EXPORT CLHessianRecursiveGaussianImageFilter
  : public CLWholeImageFilter<HessianRecursiveGaussianImageFilter<TInputImage, TOutputImage>>
{
public:
  using Superclass = CLWholeImageFilter<HessianRecursiveGaussianImageFilter<TInputImage, TOutputImage>>;
  itkCLFilterMacro(CLHessianRecursiveGaussianImageFilter);

protected:
  CLHessianRecursiveGaussianImageFilter() = default;
  ~CLHessianRecursiveGaussianImageFilter() override = default;

  itkcl::DeviceStage::Layouts
  GetLayouts() const final
  {
    return { itkcl::IsScalarImage<TInputImage>, false };
  }

  itkcl::Cost
  EstimateCost() const final
  {
    return itkcl::CostOfRecursivePasses(TInputImage::ImageDimension * itkcl::TensorSize(TInputImage::ImageDimension));
  }

  void
  GenerateWholeImage(itkcl::DeviceRun & run, const itkcl::DeviceImage & input, const itkcl::DeviceImage & output) final
  {
    const auto gaussians = itkcl::DesignGaussians(*this->GetInput(), this->GetSigma(), this->GetNormalizeAcrossScale());
    itkcl::GaussianHessian(run.GetQueue(), input, gaussians, output);
  }
};
} // namespace itk

#endif
