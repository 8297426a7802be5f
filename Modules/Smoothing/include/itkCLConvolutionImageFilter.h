#ifndef itkCLConvolutionImageFilter_h
#define itkCLConvolutionImageFilter_h

#include "itkCLImageFilter.h"
#include "itkConvolutionImageFilter.h"
#include "itkcl/BoundaryView.h"
#include "itkcl/ConvolutionWindow.h"

namespace itk
{
/** \class CLConvolutionImageFilter
 * \brief ConvolutionImageFilter on an OpenCL device.
 *
 * The device knows the zero-flux, constant and periodic boundary conditions. With any other, ITK's code runs.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TKernelImage = TInputImage, typename TOutputImage = TInputImage>
class ITK_TEMPLATE_EXPORT CLConvolutionImageFilter
  : public CLImageFilter<ConvolutionImageFilter<TInputImage, TKernelImage, TOutputImage>>
{
public:
  using Superclass = CLImageFilter<ConvolutionImageFilter<TInputImage, TKernelImage, TOutputImage>>;
  itkCLFilterMacro(CLConvolutionImageFilter);

protected:
  CLConvolutionImageFilter() = default;
  ~CLConvolutionImageFilter() override = default;

  itkcl::Cost
  EstimateCost() const final
  {
    return itkcl::CostOfWeightedSum(itkcl::ToExtent(this->GetKernelRadius(this->GetKernelImage())),
                                    this->GetInput()->GetNumberOfComponentsPerPixel());
  }

  typename Superclass::Layouts
  GetLayouts() const final
  {
    return { itkcl::HasFixedComponents<TInputImage> && itkcl::HasFixedComponents<TOutputImage>, false };
  }

  void
  GenerateDataOnDevice(itkcl::DeviceRun & run) final
  {
    const TKernelImage * const kernel = this->GetKernelImage();
    if (kernel->GetBufferedRegion() != kernel->GetLargestPossibleRegion())
    {
      throw itkcl::Unsupported("the kernel is not buffered whole");
    }
    const itkcl::BoundaryCondition boundary =
      itkcl::ViewOfBoundary(this->GetBoundaryCondition(), *this, this->GetKernelRadius(kernel));
    // Only a device filter that made the kernel can have left it on the device.
    const bool mayBeStale = kernel->GetSource() != nullptr;
    itkcl::GenerateWeightedSum(
      run, itkcl::ConvolutionWindow(run, itkcl::ViewOf(*kernel), mayBeStale, this->GetNormalize()), boundary);
  }
};
} // namespace itk

#endif
