#ifndef itkCLGrayscaleMorphologicalClosingImageFilter_h
#define itkCLGrayscaleMorphologicalClosingImageFilter_h

#include "itkCLGrayscaleMorphologyImageFilter.h"
#include "itkGrayscaleMorphologicalClosingImageFilter.h"

namespace itk
{
/** \class CLGrayscaleMorphologicalClosingImageFilter
 * \brief GrayscaleMorphologicalClosingImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage, typename TKernel>
class ITK_TEMPLATE_EXPORT CLGrayscaleMorphologicalClosingImageFilter
  : public CLGrayscaleMorphologyImageFilter<
      GrayscaleMorphologicalClosingImageFilter<TInputImage, TOutputImage, TKernel>,
      itkcl::GrayscaleOperation::Closing>
{
public:
  using Superclass =
    CLGrayscaleMorphologyImageFilter<GrayscaleMorphologicalClosingImageFilter<TInputImage, TOutputImage, TKernel>,
                                     itkcl::GrayscaleOperation::Closing>;
  itkCLFilterMacro(CLGrayscaleMorphologicalClosingImageFilter);

protected:
  CLGrayscaleMorphologicalClosingImageFilter() = default;
  ~CLGrayscaleMorphologicalClosingImageFilter() override = default;
};
} // namespace itk

#endif
