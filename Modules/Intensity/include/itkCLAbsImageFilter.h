#ifndef itkCLAbsImageFilter_h
#define itkCLAbsImageFilter_h

#include "itkAbsImageFilter.h"
#include "itkCLFunctionImageFilter.h"

namespace itk
{
/** \class CLAbsImageFilter
 * \brief AbsImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage>
class ITK_TEMPLATE_EXPORT CLAbsImageFilter
  : public CLFunctionImageFilter<AbsImageFilter<TInputImage, TOutputImage>, itkcl::Formula::Abs>
{
public:
  using Superclass = CLFunctionImageFilter<AbsImageFilter<TInputImage, TOutputImage>, itkcl::Formula::Abs>;
  itkCLFilterMacro(CLAbsImageFilter);

protected:
  CLAbsImageFilter() = default;
  ~CLAbsImageFilter() override = default;
};
} // namespace itk

#endif
