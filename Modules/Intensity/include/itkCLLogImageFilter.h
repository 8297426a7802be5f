#ifndef itkCLLogImageFilter_h
#define itkCLLogImageFilter_h

#include "itkCLFunctionImageFilter.h"
#include "itkLogImageFilter.h"

namespace itk
{
/** \class CLLogImageFilter
 * \brief LogImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage>
class ITK_TEMPLATE_EXPORT CLLogImageFilter
  : public CLFunctionImageFilter<LogImageFilter<TInputImage, TOutputImage>, itkcl::Formula::Log>
{
public:
  using Superclass = CLFunctionImageFilter<LogImageFilter<TInputImage, TOutputImage>, itkcl::Formula::Log>;
  itkCLFilterMacro(CLLogImageFilter);

protected:
  CLLogImageFilter() = default;
  ~CLLogImageFilter() override = default;
};
} // namespace itk

#endif
