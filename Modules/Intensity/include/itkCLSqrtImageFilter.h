#ifndef itkCLSqrtImageFilter_h
#define itkCLSqrtImageFilter_h

#include "itkCLFunctionImageFilter.h"
#include "itkSqrtImageFilter.h"

namespace itk
{
/** \class CLSqrtImageFilter
 * \brief SqrtImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage>
class ITK_TEMPLATE_EXPORT CLSqrtImageFilter
  : public CLFunctionImageFilter<SqrtImageFilter<TInputImage, TOutputImage>, itkcl::Formula::Sqrt>
{
public:
  using Superclass = CLFunctionImageFilter<SqrtImageFilter<TInputImage, TOutputImage>, itkcl::Formula::Sqrt>;
  itkCLFilterMacro(CLSqrtImageFilter);

protected:
  CLSqrtImageFilter() = default;
  ~CLSqrtImageFilter() override = default;
};
} // namespace itk

#endif
