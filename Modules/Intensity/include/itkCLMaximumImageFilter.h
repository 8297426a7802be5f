#ifndef itkCLMaximumImageFilter_h
#define itkCLMaximumImageFilter_h

#include "itkCLArithmeticImageFilter.h"
#include "itkMaximumImageFilter.h"

namespace itk
{
/** \class CLMaximumImageFilter
 * \brief MaximumImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage1, typename TInputImage2 = TInputImage1, typename TOutputImage = TInputImage1>
class ITK_TEMPLATE_EXPORT CLMaximumImageFilter
  : public CLArithmeticImageFilter<MaximumImageFilter<TInputImage1, TInputImage2, TOutputImage>,
                                   itkcl::Formula::Maximum>
{
public:
  using Superclass =
    CLArithmeticImageFilter<MaximumImageFilter<TInputImage1, TInputImage2, TOutputImage>, itkcl::Formula::Maximum>;
  itkCLFilterMacro(CLMaximumImageFilter);

protected:
  CLMaximumImageFilter() = default;
  ~CLMaximumImageFilter() override = default;
};
} // namespace itk

#endif
