#ifndef itkCLImageToHistogramFilter_h
#define itkCLImageToHistogramFilter_h

#include "itkCLHistogramSink.h"
#include "itkImageToHistogramFilter.h"

namespace itk::Statistics
{
/** \class CLImageToHistogramFilter
 * \brief ImageToHistogramFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TImage>
class ITK_TEMPLATE_EXPORT CLImageToHistogramFilter : public CLHistogramSink<ImageToHistogramFilter<TImage>>
{
public:
  using Superclass = CLHistogramSink<ImageToHistogramFilter<TImage>>;
  itkCLFilterMacro(CLImageToHistogramFilter);

protected:
  CLImageToHistogramFilter() = default;
  ~CLImageToHistogramFilter() override = default;
};
} // namespace itk::Statistics

#endif
