#ifndef itkCLReconstructionByDilationImageFilter_h
#define itkCLReconstructionByDilationImageFilter_h

#include "itkCLReconstructionImageFilter.h"
#include "itkReconstructionByDilationImageFilter.h"

namespace itk
{
/** \class CLReconstructionByDilationImageFilter
 * \brief ReconstructionByDilationImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage>
class ITK_TEMPLATE_EXPORT CLReconstructionByDilationImageFilter
  : public CLReconstructionImageFilter<ReconstructionByDilationImageFilter<TInputImage, TOutputImage>,
                                       itkcl::ReconstructBy::Dilation>
{
public:
  using Superclass = CLReconstructionImageFilter<ReconstructionByDilationImageFilter<TInputImage, TOutputImage>,
                                                 itkcl::ReconstructBy::Dilation>;
  itkCLFilterMacro(CLReconstructionByDilationImageFilter);

protected:
  CLReconstructionByDilationImageFilter() = default;
  ~CLReconstructionByDilationImageFilter() override = default;
};
} // namespace itk

#endif
