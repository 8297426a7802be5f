#ifndef itkCLCurvatureAnisotropicDiffusionImageFilter_h
#define itkCLCurvatureAnisotropicDiffusionImageFilter_h

#include "itkCLAnisotropicDiffusionImageFilter.h"
#include "itkCurvatureAnisotropicDiffusionImageFilter.h"

namespace itk
{
/** \class CLCurvatureAnisotropicDiffusionImageFilter
 * \brief CurvatureAnisotropicDiffusionImageFilter on an OpenCL device.
 *
 * The equation magnifies rounding errors, so a long run on doubles drifts from ITK's result, about as far as that does
 * from itself when the conductance changes in its last bit. Rounding to float nearly always hides those errors.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage>
class ITK_TEMPLATE_EXPORT CLCurvatureAnisotropicDiffusionImageFilter
  : public CLAnisotropicDiffusionImageFilter<CurvatureAnisotropicDiffusionImageFilter<TInputImage, TOutputImage>,
                                             CurvatureNDAnisotropicDiffusionFunction<TOutputImage>,
                                             itkcl::Flow::CurvatureDiffusion>
{
public:
  using Superclass =
    CLAnisotropicDiffusionImageFilter<CurvatureAnisotropicDiffusionImageFilter<TInputImage, TOutputImage>,
                                      CurvatureNDAnisotropicDiffusionFunction<TOutputImage>,
                                      itkcl::Flow::CurvatureDiffusion>;
  itkCLFilterMacro(CLCurvatureAnisotropicDiffusionImageFilter);

protected:
  CLCurvatureAnisotropicDiffusionImageFilter() = default;
  ~CLCurvatureAnisotropicDiffusionImageFilter() override = default;

  itkcl::Cost
  EstimateCost() const final
  {
    return this->CostOfIterations(44, 45);
  }
};
} // namespace itk

#endif
