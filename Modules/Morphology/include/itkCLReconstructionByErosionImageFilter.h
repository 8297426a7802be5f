#ifndef itkCLReconstructionByErosionImageFilter_h
#define itkCLReconstructionByErosionImageFilter_h

#include "itkCLReconstructionImageFilter.h"
#include "itkReconstructionByErosionImageFilter.h"

namespace itk
{
/** \class CLReconstructionByErosionImageFilter
 * \brief ReconstructionByErosionImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage>
class ITK_TEMPLATE_EXPORT CLReconstructionByErosionImageFilter
  : public CLReconstructionImageFilter<ReconstructionByErosionImageFilter<TInputImage, TOutputImage>,
                                       itkcl::ReconstructBy::Erosion>
{
public:
  using Superclass = CLReconstructionImageFilter<ReconstructionByErosionImageFilter<TInputImage, TOutputImage>,
                                                 itkcl::ReconstructBy::Erosion>;
  itkCLFilterMacro(CLReconstructionByErosionImageFilter);

protected:
  CLReconstructionByErosionImageFilter() = default;
  ~CLReconstructionByErosionImageFilter() override = default;
};
} // namespace itk

#endif
