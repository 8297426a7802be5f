#ifndef itkCLNotImageFilter_h
#define itkCLNotImageFilter_h

#include "itkCLPointwiseImageFilter.h"
#include "itkNotImageFilter.h"

namespace itk
{
/** \class CLNotImageFilter
 * \brief NotImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage>
class ITK_TEMPLATE_EXPORT CLNotImageFilter : public CLPointwiseImageFilter<NotImageFilter<TInputImage, TOutputImage>>
{
public:
  using Superclass = CLPointwiseImageFilter<NotImageFilter<TInputImage, TOutputImage>>;
  itkCLFilterMacro(CLNotImageFilter);

protected:
  CLNotImageFilter() = default;
  ~CLNotImageFilter() override = default;

  void
  GenerateDataOnDevice(itkcl::DeviceRun & run) final
  {
    this->Generate(run, itkcl::Formula::Not, this->GetForegroundValue(), this->GetBackgroundValue());
  }
};
} // namespace itk

#endif
