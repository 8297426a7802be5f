#ifndef itkCLAndImageFilter_h
#define itkCLAndImageFilter_h

#include "itkAndImageFilter.h"
#include "itkCLArithmeticImageFilter.h"

namespace itk
{
/** \class CLAndImageFilter
 * \brief AndImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage1, typename TInputImage2 = TInputImage1, typename TOutputImage = TInputImage1>
class ITK_TEMPLATE_EXPORT CLAndImageFilter
  : public CLArithmeticImageFilter<AndImageFilter<TInputImage1, TInputImage2, TOutputImage>, itkcl::Formula::And>
{
public:
  using Superclass =
    CLArithmeticImageFilter<AndImageFilter<TInputImage1, TInputImage2, TOutputImage>, itkcl::Formula::And>;
  itkCLFilterMacro(CLAndImageFilter);

protected:
  CLAndImageFilter() = default;
  ~CLAndImageFilter() override = default;
};
} // namespace itk

#endif
