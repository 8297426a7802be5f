#ifndef itkCLSmoothingRecursiveGaussianImageFilter_h
#define itkCLSmoothingRecursiveGaussianImageFilter_h

#include "itkCLWholeImageFilter.h"
#include "itkSmoothingRecursiveGaussianImageFilter.h"
#include "itkcl/GaussianDesign.h"

namespace itk
{
/** \class CLSmoothingRecursiveGaussianImageFilter
 * \brief SmoothingRecursiveGaussianImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage = TInputImage>
class ITK_TEMPLATE_EXPORT CLSmoothingRecursiveGaussianImageFilter
  : public CLWholeImageFilter<SmoothingRecursiveGaussianImageFilter<TInputImage, TOutputImage>>
{
public:
  using Superclass = CLWholeImageFilter<SmoothingRecursiveGaussianImageFilter<TInputImage, TOutputImage>>;
  itkCLFilterMacro(CLSmoothingRecursiveGaussianImageFilter);

protected:
  CLSmoothingRecursiveGaussianImageFilter() = default;
  ~CLSmoothingRecursiveGaussianImageFilter() override = default;

  itkcl::DeviceStage::Layouts
  GetLayouts() const final
  {
    return { true, true };
  }

  itkcl::Cost
  EstimateCost() const final
  {
    return itkcl::CostOfRecursivePasses(TInputImage::ImageDimension *
                                        this->GetInput()->GetNumberOfComponentsPerPixel());
  }

  void
  GenerateWholeImage(itkcl::DeviceRun & run, const itkcl::DeviceImage & input, const itkcl::DeviceImage & output) final
  {
    const auto gaussians =
      itkcl::DesignGaussians(*this->GetInput(), this->GetSigmaArray(), this->GetNormalizeAcrossScale());
    itkcl::SmoothRecursively(run.GetQueue(), input, gaussians, output, itkcl::VolumesOf(*this->GetOutput()));
  }
};
} // namespace itk

#endif
