#ifndef itkCLDivideImageFilter_h
#define itkCLDivideImageFilter_h

#include "itkCLArithmeticImageFilter.h"
#include "itkDivideImageFilter.h"

namespace itk
{
/** \class CLDivideImageFilter
 * \brief DivideImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage1, typename TInputImage2, typename TOutputImage>
class ITK_TEMPLATE_EXPORT CLDivideImageFilter
  : public CLArithmeticImageFilter<DivideImageFilter<TInputImage1, TInputImage2, TOutputImage>, itkcl::Formula::Divide>
{
public:
  using Superclass =
    CLArithmeticImageFilter<DivideImageFilter<TInputImage1, TInputImage2, TOutputImage>, itkcl::Formula::Divide>;
  itkCLFilterMacro(CLDivideImageFilter);

protected:
  CLDivideImageFilter() = default;
  ~CLDivideImageFilter() override = default;
};
} // namespace itk

#endif
