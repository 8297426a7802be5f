#ifndef itkCLGrayscaleErodeImageFilter_h
#define itkCLGrayscaleErodeImageFilter_h

#include "itkCLGrayscaleMorphologyImageFilter.h"
#include "itkGrayscaleErodeImageFilter.h"

namespace itk
{
/** \class CLGrayscaleErodeImageFilter
 * \brief GrayscaleErodeImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage, typename TKernel>
class ITK_TEMPLATE_EXPORT CLGrayscaleErodeImageFilter
  : public CLGrayscaleMorphologyImageFilter<GrayscaleErodeImageFilter<TInputImage, TOutputImage, TKernel>,
                                            itkcl::GrayscaleOperation::Erode>
{
public:
  using Superclass = CLGrayscaleMorphologyImageFilter<GrayscaleErodeImageFilter<TInputImage, TOutputImage, TKernel>,
                                                      itkcl::GrayscaleOperation::Erode>;
  itkCLFilterMacro(CLGrayscaleErodeImageFilter);

protected:
  CLGrayscaleErodeImageFilter() = default;
  ~CLGrayscaleErodeImageFilter() override = default;
};
} // namespace itk

#endif
