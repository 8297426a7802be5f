#ifndef itkCLBinaryThresholdImageFilter_h
#define itkCLBinaryThresholdImageFilter_h

#include "itkBinaryThresholdImageFilter.h"
#include "itkCLPointwiseImageFilter.h"
#include "itkcl/BinaryThreshold.h"

namespace itk
{
/** \class CLBinaryThresholdImageFilter
 * \brief BinaryThresholdImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage>
class ITK_TEMPLATE_EXPORT CLBinaryThresholdImageFilter
  : public CLPointwiseImageFilter<BinaryThresholdImageFilter<TInputImage, TOutputImage>>
{
public:
  using Superclass = CLPointwiseImageFilter<BinaryThresholdImageFilter<TInputImage, TOutputImage>>;
  itkCLFilterMacro(CLBinaryThresholdImageFilter);

protected:
  CLBinaryThresholdImageFilter() = default;
  ~CLBinaryThresholdImageFilter() override = default;

  void
  GenerateDataOnDevice(itkcl::DeviceRun & run) final
  {
    this->BeforeThreadedGenerateData(); // Rejects crossed bounds, and updates the functor that users can read.
    itkcl::GenerateBinaryThreshold(run,
                                   { itkcl::Scalar(this->GetLowerThreshold()),
                                     itkcl::Scalar(this->GetUpperThreshold()),
                                     itkcl::Scalar(this->GetInsideValue()),
                                     itkcl::Scalar(this->GetOutsideValue()) });
  }
};
} // namespace itk

#endif
