#ifndef itkCLHMaximaImageFilter_h
#define itkCLHMaximaImageFilter_h

#include "itkCLHExtremaImageFilter.h"
#include "itkHMaximaImageFilter.h"

namespace itk
{
/** \class CLHMaximaImageFilter
 * \brief HMaximaImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage>
class ITK_TEMPLATE_EXPORT CLHMaximaImageFilter
  : public CLHExtremaImageFilter<HMaximaImageFilter<TInputImage, TOutputImage>, itkcl::ReconstructBy::Dilation>
{
public:
  using Superclass =
    CLHExtremaImageFilter<HMaximaImageFilter<TInputImage, TOutputImage>, itkcl::ReconstructBy::Dilation>;
  itkCLFilterMacro(CLHMaximaImageFilter);

protected:
  CLHMaximaImageFilter() = default;
  ~CLHMaximaImageFilter() override = default;
};
} // namespace itk

#endif
