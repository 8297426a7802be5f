#ifndef itkCLHMinimaImageFilter_h
#define itkCLHMinimaImageFilter_h

#include "itkCLHExtremaImageFilter.h"
#include "itkHMinimaImageFilter.h"

namespace itk
{
/** \class CLHMinimaImageFilter
 * \brief HMinimaImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage>
class ITK_TEMPLATE_EXPORT CLHMinimaImageFilter
  : public CLHExtremaImageFilter<HMinimaImageFilter<TInputImage, TOutputImage>, itkcl::ReconstructBy::Erosion>
{
public:
  using Superclass =
    CLHExtremaImageFilter<HMinimaImageFilter<TInputImage, TOutputImage>, itkcl::ReconstructBy::Erosion>;
  itkCLFilterMacro(CLHMinimaImageFilter);

protected:
  CLHMinimaImageFilter() = default;
  ~CLHMinimaImageFilter() override = default;
};
} // namespace itk

#endif
