#ifndef itkCLThresholdImageFilter_h
#define itkCLThresholdImageFilter_h

#include "itkCLPointwiseImageFilter.h"
#include "itkThresholdImageFilter.h"

namespace itk
{
/** \class CLThresholdImageFilter
 * \brief ThresholdImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TImage>
class ITK_TEMPLATE_EXPORT CLThresholdImageFilter : public CLPointwiseImageFilter<ThresholdImageFilter<TImage>>
{
public:
  using Superclass = CLPointwiseImageFilter<ThresholdImageFilter<TImage>>;
  itkCLFilterMacro(CLThresholdImageFilter);

protected:
  CLThresholdImageFilter() = default;
  ~CLThresholdImageFilter() override = default;

  void
  GenerateDataOnDevice(itkcl::DeviceRun & run) final
  {
    this->Generate(run, itkcl::Formula::Threshold, this->GetLower(), this->GetUpper(), this->GetOutsideValue());
  }
};
} // namespace itk

#endif
