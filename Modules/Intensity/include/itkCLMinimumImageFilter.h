#ifndef itkCLMinimumImageFilter_h
#define itkCLMinimumImageFilter_h

#include "itkCLArithmeticImageFilter.h"
#include "itkMinimumImageFilter.h"

namespace itk
{
/** \class CLMinimumImageFilter
 * \brief MinimumImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage1, typename TInputImage2 = TInputImage1, typename TOutputImage = TInputImage1>
class ITK_TEMPLATE_EXPORT CLMinimumImageFilter
  : public CLArithmeticImageFilter<MinimumImageFilter<TInputImage1, TInputImage2, TOutputImage>,
                                   itkcl::Formula::Minimum>
{
public:
  using Superclass =
    CLArithmeticImageFilter<MinimumImageFilter<TInputImage1, TInputImage2, TOutputImage>, itkcl::Formula::Minimum>;
  itkCLFilterMacro(CLMinimumImageFilter);

protected:
  CLMinimumImageFilter() = default;
  ~CLMinimumImageFilter() override = default;
};
} // namespace itk

#endif
