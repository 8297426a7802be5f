#ifndef itkCLCurvatureAnisotropicDiffusionImageFilter_h
#define itkCLCurvatureAnisotropicDiffusionImageFilter_h

#include "itkCLAnisotropicDiffusionImageFilter.h"
#include "itkCurvatureAnisotropicDiffusionImageFilter.h"

namespace itk
{
/** \class CLCurvatureAnisotropicDiffusionImageFilter
 * \brief CurvatureAnisotropicDiffusionImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage>
class ITK_TEMPLATE_EXPORT CLCurvatureAnisotropicDiffusionImageFilter
  : public CLAnisotropicDiffusionImageFilter<CurvatureAnisotropicDiffusionImageFilter<TInputImage, TOutputImage>, CurvatureNDAnisotropicDiffusionFunction<TOutputImage>, itkcl::Flow::CurvatureDiffusion>
{
public:
  using Superclass = CLAnisotropicDiffusionImageFilter<CurvatureAnisotropicDiffusionImageFilter<TInputImage, TOutputImage>, CurvatureNDAnisotropicDiffusionFunction<TOutputImage>, itkcl::Flow::CurvatureDiffusion>;
  itkCLFilterMacro(CLCurvatureAnisotropicDiffusionImageFilter);

protected:
  CLCurvatureAnisotropicDiffusionImageFilter() = default;
  ~CLCurvatureAnisotropicDiffusionImageFilter() override = default;

  itkcl::Cost
  EstimateCost() const final
  {
    return this->CostOfIterations(65, 130);
  }
};
} // namespace itk

#endif
