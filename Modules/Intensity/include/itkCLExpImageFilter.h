#ifndef itkCLExpImageFilter_h
#define itkCLExpImageFilter_h

#include "itkCLFunctionImageFilter.h"
#include "itkExpImageFilter.h"

namespace itk
{
/** \class CLExpImageFilter
 * \brief ExpImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage>
class ITK_TEMPLATE_EXPORT CLExpImageFilter
  : public CLFunctionImageFilter<ExpImageFilter<TInputImage, TOutputImage>, itkcl::Formula::Exp>
{
public:
  using Superclass = CLFunctionImageFilter<ExpImageFilter<TInputImage, TOutputImage>, itkcl::Formula::Exp>;
  itkCLFilterMacro(CLExpImageFilter);

protected:
  CLExpImageFilter() = default;
  ~CLExpImageFilter() override = default;
};
} // namespace itk

#endif
