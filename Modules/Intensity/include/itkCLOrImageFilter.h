#ifndef itkCLOrImageFilter_h
#define itkCLOrImageFilter_h

#include "itkCLArithmeticImageFilter.h"
#include "itkOrImageFilter.h"

namespace itk
{
/** \class CLOrImageFilter
 * \brief OrImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage1, typename TInputImage2 = TInputImage1, typename TOutputImage = TInputImage1>
class ITK_TEMPLATE_EXPORT CLOrImageFilter
  : public CLArithmeticImageFilter<OrImageFilter<TInputImage1, TInputImage2, TOutputImage>, itkcl::Formula::Or>
{
public:
  using Superclass =
    CLArithmeticImageFilter<OrImageFilter<TInputImage1, TInputImage2, TOutputImage>, itkcl::Formula::Or>;
  itkCLFilterMacro(CLOrImageFilter);

protected:
  CLOrImageFilter() = default;
  ~CLOrImageFilter() override = default;
};
} // namespace itk

#endif
