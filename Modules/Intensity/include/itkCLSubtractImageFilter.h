#ifndef itkCLSubtractImageFilter_h
#define itkCLSubtractImageFilter_h

#include "itkCLArithmeticImageFilter.h"
#include "itkSubtractImageFilter.h"

namespace itk
{
/** \class CLSubtractImageFilter
 * \brief SubtractImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage1, typename TInputImage2 = TInputImage1, typename TOutputImage = TInputImage1>
class ITK_TEMPLATE_EXPORT CLSubtractImageFilter
  : public CLArithmeticImageFilter<SubtractImageFilter<TInputImage1, TInputImage2, TOutputImage>,
                                   itkcl::Formula::Subtract>
{
public:
  using Superclass =
    CLArithmeticImageFilter<SubtractImageFilter<TInputImage1, TInputImage2, TOutputImage>, itkcl::Formula::Subtract>;
  itkCLFilterMacro(CLSubtractImageFilter);

protected:
  CLSubtractImageFilter() = default;
  ~CLSubtractImageFilter() override = default;
};
} // namespace itk

#endif
