#ifndef itkCLMaskedImageToHistogramFilter_h
#define itkCLMaskedImageToHistogramFilter_h

#include "itkCLHistogramSink.h"
#include "itkMaskedImageToHistogramFilter.h"
#include "itkcl/PixelOperands.h"

namespace itk::Statistics
{
/** \class CLMaskedImageToHistogramFilter
 * \brief MaskedImageToHistogramFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TImage, typename TMaskImage>
class ITK_TEMPLATE_EXPORT CLMaskedImageToHistogramFilter
  : public CLHistogramSink<MaskedImageToHistogramFilter<TImage, TMaskImage>>
{
public:
  using Superclass = CLHistogramSink<MaskedImageToHistogramFilter<TImage, TMaskImage>>;
  itkCLFilterMacro(CLMaskedImageToHistogramFilter);

protected:
  CLMaskedImageToHistogramFilter() = default;
  ~CLMaskedImageToHistogramFilter() override = default;

  itkcl::MaskedImage
  Select(const itkcl::HostImage & input) const final
  {
    return { input, itkcl::ViewBeside(*this->GetMaskImage(), *this->GetInput()), itkcl::Scalar(this->GetMaskValue()) };
  }
};
} // namespace itk::Statistics

#endif
