#ifndef itkCLMorphologicalGradientImageFilter_h
#define itkCLMorphologicalGradientImageFilter_h

#include "itkCLGrayscaleMorphologyImageFilter.h"
#include "itkMorphologicalGradientImageFilter.h"

namespace itk
{
/** \class CLMorphologicalGradientImageFilter
 * \brief MorphologicalGradientImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage, typename TKernel>
class ITK_TEMPLATE_EXPORT CLMorphologicalGradientImageFilter
  : public CLGrayscaleMorphologyImageFilter<MorphologicalGradientImageFilter<TInputImage, TOutputImage, TKernel>,
                                            itkcl::GrayscaleOperation::Gradient>
{
public:
  using Superclass =
    CLGrayscaleMorphologyImageFilter<MorphologicalGradientImageFilter<TInputImage, TOutputImage, TKernel>,
                                     itkcl::GrayscaleOperation::Gradient>;
  itkCLFilterMacro(CLMorphologicalGradientImageFilter);

protected:
  CLMorphologicalGradientImageFilter() = default;
  ~CLMorphologicalGradientImageFilter() override = default;
};
} // namespace itk

#endif
