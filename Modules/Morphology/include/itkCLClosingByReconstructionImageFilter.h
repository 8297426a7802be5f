#ifndef itkCLClosingByReconstructionImageFilter_h
#define itkCLClosingByReconstructionImageFilter_h

#include "itkCLMorphologyByReconstructionImageFilter.h"
#include "itkGrayscaleDilateImageFilter.h"
#include "itkClosingByReconstructionImageFilter.h"

namespace itk
{
/** \class CLClosingByReconstructionImageFilter
 * \brief ClosingByReconstructionImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage, typename TKernel>
class ITK_TEMPLATE_EXPORT CLClosingByReconstructionImageFilter
  : public CLMorphologyByReconstructionImageFilter<
      ClosingByReconstructionImageFilter<TInputImage, TOutputImage, TKernel>,
      itkcl::ReconstructBy::Erosion,
      GrayscaleDilateImageFilter<TInputImage, TInputImage, TKernel>>
{
public:
  using Superclass =
    CLMorphologyByReconstructionImageFilter<ClosingByReconstructionImageFilter<TInputImage, TOutputImage, TKernel>,
                                            itkcl::ReconstructBy::Erosion,
                                            GrayscaleDilateImageFilter<TInputImage, TInputImage, TKernel>>;
  itkCLFilterMacro(CLClosingByReconstructionImageFilter);

protected:
  CLClosingByReconstructionImageFilter() = default;
  ~CLClosingByReconstructionImageFilter() override = default;
};
} // namespace itk

#endif
