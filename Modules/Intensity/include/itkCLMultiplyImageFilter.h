#ifndef itkCLMultiplyImageFilter_h
#define itkCLMultiplyImageFilter_h

#include "itkCLArithmeticImageFilter.h"
#include "itkMultiplyImageFilter.h"

namespace itk
{
/** \class CLMultiplyImageFilter
 * \brief MultiplyImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage1, typename TInputImage2 = TInputImage1, typename TOutputImage = TInputImage1>
class ITK_TEMPLATE_EXPORT CLMultiplyImageFilter
  : public CLArithmeticImageFilter<MultiplyImageFilter<TInputImage1, TInputImage2, TOutputImage>,
                                   itkcl::Formula::Multiply>
{
public:
  using Superclass =
    CLArithmeticImageFilter<MultiplyImageFilter<TInputImage1, TInputImage2, TOutputImage>, itkcl::Formula::Multiply>;
  itkCLFilterMacro(CLMultiplyImageFilter);

protected:
  CLMultiplyImageFilter() = default;
  ~CLMultiplyImageFilter() override = default;
};
} // namespace itk

#endif
