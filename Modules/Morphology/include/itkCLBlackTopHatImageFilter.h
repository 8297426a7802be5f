#ifndef itkCLBlackTopHatImageFilter_h
#define itkCLBlackTopHatImageFilter_h

#include "itkBlackTopHatImageFilter.h"
#include "itkCLTopHatImageFilter.h"
#include "itkGrayscaleMorphologicalClosingImageFilter.h"

namespace itk
{
/** \class CLBlackTopHatImageFilter
 * \brief BlackTopHatImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage, typename TKernel>
class ITK_TEMPLATE_EXPORT CLBlackTopHatImageFilter
  : public CLTopHatImageFilter<BlackTopHatImageFilter<TInputImage, TOutputImage, TKernel>,
                               itkcl::GrayscaleOperation::BlackTopHat,
                               GrayscaleMorphologicalClosingImageFilter<TInputImage, TInputImage, TKernel>>
{
public:
  using Superclass = CLTopHatImageFilter<BlackTopHatImageFilter<TInputImage, TOutputImage, TKernel>,
                                         itkcl::GrayscaleOperation::BlackTopHat,
                                         GrayscaleMorphologicalClosingImageFilter<TInputImage, TInputImage, TKernel>>;
  itkCLFilterMacro(CLBlackTopHatImageFilter);

protected:
  CLBlackTopHatImageFilter() = default;
  ~CLBlackTopHatImageFilter() override = default;
};
} // namespace itk

#endif
