#ifndef itkCLWhiteTopHatImageFilter_h
#define itkCLWhiteTopHatImageFilter_h

#include "itkCLTopHatImageFilter.h"
#include "itkGrayscaleMorphologicalOpeningImageFilter.h"
#include "itkWhiteTopHatImageFilter.h"

namespace itk
{
/** \class CLWhiteTopHatImageFilter
 * \brief WhiteTopHatImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage, typename TKernel>
class ITK_TEMPLATE_EXPORT CLWhiteTopHatImageFilter
  : public CLTopHatImageFilter<WhiteTopHatImageFilter<TInputImage, TOutputImage, TKernel>,
                               itkcl::GrayscaleOperation::WhiteTopHat,
                               GrayscaleMorphologicalOpeningImageFilter<TInputImage, TInputImage, TKernel>>
{
public:
  using Superclass = CLTopHatImageFilter<WhiteTopHatImageFilter<TInputImage, TOutputImage, TKernel>,
                                         itkcl::GrayscaleOperation::WhiteTopHat,
                                         GrayscaleMorphologicalOpeningImageFilter<TInputImage, TInputImage, TKernel>>;
  itkCLFilterMacro(CLWhiteTopHatImageFilter);

protected:
  CLWhiteTopHatImageFilter() = default;
  ~CLWhiteTopHatImageFilter() override = default;
};
} // namespace itk

#endif
