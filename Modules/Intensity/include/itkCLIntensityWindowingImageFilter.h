#ifndef itkCLIntensityWindowingImageFilter_h
#define itkCLIntensityWindowingImageFilter_h

#include "itkCLPointwiseImageFilter.h"
#include "itkIntensityWindowingImageFilter.h"

namespace itk
{
/** \class CLIntensityWindowingImageFilter
 * \brief IntensityWindowingImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage = TInputImage>
class ITK_TEMPLATE_EXPORT CLIntensityWindowingImageFilter
  : public CLPointwiseImageFilter<IntensityWindowingImageFilter<TInputImage, TOutputImage>>
{
public:
  using Superclass = CLPointwiseImageFilter<IntensityWindowingImageFilter<TInputImage, TOutputImage>>;
  itkCLFilterMacro(CLIntensityWindowingImageFilter);

protected:
  CLIntensityWindowingImageFilter() = default;
  ~CLIntensityWindowingImageFilter() override = default;

  void
  GenerateDataOnDevice(itkcl::DeviceRun & run) final
  {
    this->BeforeThreadedGenerateData(); // Computes the scale and the shift.
    this->Generate(run,
                   itkcl::Formula::IntensityWindowing,
                   this->GetWindowMinimum(),
                   this->GetWindowMaximum(),
                   this->GetScale(),
                   this->GetShift(),
                   this->GetOutputMinimum(),
                   this->GetOutputMaximum());
  }
};
} // namespace itk

#endif
