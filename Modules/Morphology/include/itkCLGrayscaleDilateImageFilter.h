#ifndef itkCLGrayscaleDilateImageFilter_h
#define itkCLGrayscaleDilateImageFilter_h

#include "itkCLGrayscaleMorphologyImageFilter.h"
#include "itkGrayscaleDilateImageFilter.h"

namespace itk
{
/** \class CLGrayscaleDilateImageFilter
 * \brief GrayscaleDilateImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage, typename TKernel>
class ITK_TEMPLATE_EXPORT CLGrayscaleDilateImageFilter
  : public CLGrayscaleMorphologyImageFilter<GrayscaleDilateImageFilter<TInputImage, TOutputImage, TKernel>,
                                            itkcl::GrayscaleOperation::Dilate>
{
public:
  using Superclass = CLGrayscaleMorphologyImageFilter<GrayscaleDilateImageFilter<TInputImage, TOutputImage, TKernel>,
                                                      itkcl::GrayscaleOperation::Dilate>;
  itkCLFilterMacro(CLGrayscaleDilateImageFilter);

protected:
  CLGrayscaleDilateImageFilter() = default;
  ~CLGrayscaleDilateImageFilter() override = default;
};
} // namespace itk

#endif
