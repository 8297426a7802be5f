#ifndef itkCLAddImageFilter_h
#define itkCLAddImageFilter_h

#include "itkAddImageFilter.h"
#include "itkCLArithmeticImageFilter.h"

namespace itk
{
/** \class CLAddImageFilter
 * \brief AddImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage1, typename TInputImage2 = TInputImage1, typename TOutputImage = TInputImage1>
class ITK_TEMPLATE_EXPORT CLAddImageFilter
  : public CLArithmeticImageFilter<AddImageFilter<TInputImage1, TInputImage2, TOutputImage>, itkcl::Formula::Add>
{
public:
  using Superclass =
    CLArithmeticImageFilter<AddImageFilter<TInputImage1, TInputImage2, TOutputImage>, itkcl::Formula::Add>;
  itkCLFilterMacro(CLAddImageFilter);

protected:
  CLAddImageFilter() = default;
  ~CLAddImageFilter() override = default;
};
} // namespace itk

#endif
