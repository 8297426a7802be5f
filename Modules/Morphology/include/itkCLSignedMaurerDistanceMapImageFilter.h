#ifndef itkCLSignedMaurerDistanceMapImageFilter_h
#define itkCLSignedMaurerDistanceMapImageFilter_h

#include "itkCLWholeImageFilter.h"
#include "itkSignedMaurerDistanceMapImageFilter.h"
#include "itkcl/DistanceMap.h"

namespace itk
{
/** \class CLSignedMaurerDistanceMapImageFilter
 * \brief SignedMaurerDistanceMapImageFilter on an OpenCL device.
 *
 * Like ITK's, it makes the whole image whatever part is requested.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage>
class ITK_TEMPLATE_EXPORT CLSignedMaurerDistanceMapImageFilter
  : public CLWholeImageFilter<SignedMaurerDistanceMapImageFilter<TInputImage, TOutputImage>>
{
public:
  using Superclass = CLWholeImageFilter<SignedMaurerDistanceMapImageFilter<TInputImage, TOutputImage>>;
  itkCLFilterMacro(CLSignedMaurerDistanceMapImageFilter);

protected:
  CLSignedMaurerDistanceMapImageFilter() = default;
  ~CLSignedMaurerDistanceMapImageFilter() override = default;

  itkcl::Cost
  EstimateCost() const final
  {
    return { 40.0 * TInputImage::ImageDimension, 270, 0.4, 0.7 };
  }

  void
  GenerateWholeImage(itkcl::DeviceRun & run, const itkcl::DeviceImage & input, const itkcl::DeviceImage & output) final
  {
    itkcl::DistanceMapOptions options{ itkcl::Scalar(this->GetBackgroundValue()) };
    options.isSquared = this->GetSquaredDistance();
    options.insideIsPositive = this->GetInsideIsPositive();
    if (this->GetUseImageSpacing())
    {
      std::copy_n(this->GetOutput()->GetSpacing().Begin(),
                  std::min(TOutputImage::ImageDimension, itkcl::AxisCount),
                  options.spacing.begin());
    }
    itkcl::SignedDistanceMap(run.GetQueue(), input, output, options);
  }
};
} // namespace itk

#endif
