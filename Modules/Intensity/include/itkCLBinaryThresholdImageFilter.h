#ifndef itkCLBinaryThresholdImageFilter_h
#define itkCLBinaryThresholdImageFilter_h

#include "itkBinaryThresholdImageFilter.h"
#include "itkCLImageFilter.h"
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
  : public CLImageFilter<BinaryThresholdImageFilter<TInputImage, TOutputImage>>
{
public:
  using Superclass = CLImageFilter<BinaryThresholdImageFilter<TInputImage, TOutputImage>>;
  itkCLFilterMacro(CLBinaryThresholdImageFilter);

protected:
  CLBinaryThresholdImageFilter() = default;
  ~CLBinaryThresholdImageFilter() override = default;

  itkcl::Cost
  EstimateCost() const final
  {
    return { 1.0 + 0.5 * sizeof(typename TInputImage::PixelType), 2 };
  }

  void
  GenerateDataOnDevice(itkcl::DeviceRun & run) final
  {
    this->BeforeThreadedGenerateData(); // Rejects crossed bounds, and updates the functor that users can read.
    const itkcl::ThresholdValues values{ itkcl::Scalar(this->GetLowerThreshold()),
                                         itkcl::Scalar(this->GetUpperThreshold()),
                                         itkcl::Scalar(this->GetInsideValue()),
                                         itkcl::Scalar(this->GetOutsideValue()) };
    run.GenerateOutput({}, [&](const auto & input, const auto & output, const auto & slab) {
      itkcl::BinaryThreshold(run.GetQueue(), { input }, output, slab, values);
    });
  }
};
} // namespace itk

#endif
