#ifndef itkCLBinaryMorphologyImageFilter_h
#define itkCLBinaryMorphologyImageFilter_h

#include "itkCLKernelImageFilter.h"
#include "itkCLLazyKernelAnalysis.h"
#include "itkcl/BinaryMorphology.h"

namespace itk
{
/** \class CLBinaryMorphologyImageFilter
 * \brief Runs TFilter, ITK's filter for a binary operation with a structuring element, on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TFilter, itkcl::BinaryOperation VOperation>
class ITK_TEMPLATE_EXPORT CLBinaryMorphologyImageFilter
  : public std::conditional_t<(VOperation >= itkcl::BinaryOperation::Opening),
                              CLKernelImageFilter<TFilter, true>,
                              CLKernelImageFilter<CLLazyKernelAnalysis<TFilter>, false>>
{
public:
  ITK_DISALLOW_COPY_AND_MOVE(CLBinaryMorphologyImageFilter);

  /** The class that this one can stand in for. */
  using ITKFilterType = TFilter;

protected:
  CLBinaryMorphologyImageFilter() = default;
  ~CLBinaryMorphologyImageFilter() override = default;

  itkcl::Cost
  EstimateCost() const final
  {
    return itkcl::CostOfBinaryMorphology(VOperation, itkcl::ToExtent(this->GetKernel().GetRadius()));
  }

  void
  GenerateDataOnDevice(itkcl::DeviceRun & run) final
  {
    using Pixel = typename TFilter::InputImageType::PixelType;
    const itkcl::Scalar   foreground(this->GetForegroundValue());
    itkcl::BinarySettings settings{ VOperation, { foreground, foreground } };
    if constexpr (VOperation == itkcl::BinaryOperation::Closing)
    {
      settings.safeBorder = this->GetSafeBorder();
    }
    else
    {
      settings.values.background = itkcl::Scalar(static_cast<Pixel>(this->GetBackgroundValue()));
    }
    if constexpr (VOperation <= itkcl::BinaryOperation::Erode)
    {
      settings.boundaryToForeground = this->GetBoundaryToForeground();
    }
    itkcl::GenerateBinaryMorphology(run,
                                    itkcl::ScalarTypeOf<typename TFilter::OutputImageType::PixelType>(),
                                    itkcl::ToElement(this->GetKernel()),
                                    settings);
  }
};
} // namespace itk

#endif
