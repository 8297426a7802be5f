#ifndef itkCLGrayscaleMorphologicalOpeningImageFilter_h
#define itkCLGrayscaleMorphologicalOpeningImageFilter_h

#include "itkCLGrayscaleMorphologyImageFilter.h"
#include "itkGrayscaleMorphologicalOpeningImageFilter.h"

namespace itk
{
/** \class CLGrayscaleMorphologicalOpeningImageFilter
 * \brief GrayscaleMorphologicalOpeningImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage, typename TKernel>
class ITK_TEMPLATE_EXPORT CLGrayscaleMorphologicalOpeningImageFilter
  : public CLGrayscaleMorphologyImageFilter<
      GrayscaleMorphologicalOpeningImageFilter<TInputImage, TOutputImage, TKernel>,
      itkcl::GrayscaleOperation::Opening>
{
public:
  using Superclass =
    CLGrayscaleMorphologyImageFilter<GrayscaleMorphologicalOpeningImageFilter<TInputImage, TOutputImage, TKernel>,
                                     itkcl::GrayscaleOperation::Opening>;
  itkCLFilterMacro(CLGrayscaleMorphologicalOpeningImageFilter);

protected:
  CLGrayscaleMorphologicalOpeningImageFilter() = default;
  ~CLGrayscaleMorphologicalOpeningImageFilter() override = default;
};
} // namespace itk

#endif
