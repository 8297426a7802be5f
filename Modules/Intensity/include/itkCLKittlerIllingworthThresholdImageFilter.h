#ifndef itkCLKittlerIllingworthThresholdImageFilter_h
#define itkCLKittlerIllingworthThresholdImageFilter_h

#include "itkCLHistogramThresholdImageFilter.h"
#include "itkKittlerIllingworthThresholdImageFilter.h"

namespace itk
{
/** \class CLKittlerIllingworthThresholdImageFilter
 * \brief KittlerIllingworthThresholdImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage, typename TMaskImage = TOutputImage>
class ITK_TEMPLATE_EXPORT CLKittlerIllingworthThresholdImageFilter
  : public CLHistogramThresholdImageFilter<
      KittlerIllingworthThresholdImageFilter<TInputImage, TOutputImage, TMaskImage>>
{
public:
  using Superclass =
    CLHistogramThresholdImageFilter<KittlerIllingworthThresholdImageFilter<TInputImage, TOutputImage, TMaskImage>>;
  itkCLFilterMacro(CLKittlerIllingworthThresholdImageFilter);

protected:
  CLKittlerIllingworthThresholdImageFilter() = default;
  ~CLKittlerIllingworthThresholdImageFilter() override = default;
};
} // namespace itk

#endif
