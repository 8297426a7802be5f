#ifndef itkCLOpeningByReconstructionImageFilter_h
#define itkCLOpeningByReconstructionImageFilter_h

#include "itkCLMorphologyByReconstructionImageFilter.h"
#include "itkGrayscaleErodeImageFilter.h"
#include "itkOpeningByReconstructionImageFilter.h"

namespace itk
{
/** \class CLOpeningByReconstructionImageFilter
 * \brief OpeningByReconstructionImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage, typename TKernel>
class ITK_TEMPLATE_EXPORT CLOpeningByReconstructionImageFilter
  : public CLMorphologyByReconstructionImageFilter<
      OpeningByReconstructionImageFilter<TInputImage, TOutputImage, TKernel>,
      itkcl::ReconstructBy::Dilation,
      GrayscaleErodeImageFilter<TInputImage, TInputImage, TKernel>>
{
public:
  using Superclass =
    CLMorphologyByReconstructionImageFilter<OpeningByReconstructionImageFilter<TInputImage, TOutputImage, TKernel>,
                                            itkcl::ReconstructBy::Dilation,
                                            GrayscaleErodeImageFilter<TInputImage, TInputImage, TKernel>>;
  itkCLFilterMacro(CLOpeningByReconstructionImageFilter);

protected:
  CLOpeningByReconstructionImageFilter() = default;
  ~CLOpeningByReconstructionImageFilter() override = default;
};
} // namespace itk

#endif
