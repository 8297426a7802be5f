#ifndef itkCLGradientAnisotropicDiffusionImageFilter_h
#define itkCLGradientAnisotropicDiffusionImageFilter_h

#include "itkCLAnisotropicDiffusionImageFilter.h"
#include "itkGradientAnisotropicDiffusionImageFilter.h"

namespace itk
{
/** \class CLGradientAnisotropicDiffusionImageFilter
 * \brief GradientAnisotropicDiffusionImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage>
class ITK_TEMPLATE_EXPORT CLGradientAnisotropicDiffusionImageFilter
  : public CLAnisotropicDiffusionImageFilter<GradientAnisotropicDiffusionImageFilter<TInputImage, TOutputImage>,
                                             GradientNDAnisotropicDiffusionFunction<TOutputImage>,
                                             itkcl::Flow::GradientDiffusion>
{
public:
  using Superclass =
    CLAnisotropicDiffusionImageFilter<GradientAnisotropicDiffusionImageFilter<TInputImage, TOutputImage>,
                                      GradientNDAnisotropicDiffusionFunction<TOutputImage>,
                                      itkcl::Flow::GradientDiffusion>;
  itkCLFilterMacro(CLGradientAnisotropicDiffusionImageFilter);

protected:
  CLGradientAnisotropicDiffusionImageFilter() = default;
  ~CLGradientAnisotropicDiffusionImageFilter() override = default;

  itkcl::Cost
  EstimateCost() const final
  {
    return this->CostOfIterations(33, 32);
  }
};
} // namespace itk

#endif
