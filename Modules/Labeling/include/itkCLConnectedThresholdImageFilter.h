#ifndef itkCLConnectedThresholdImageFilter_h
#define itkCLConnectedThresholdImageFilter_h

#include "itkCLWholeImageFilter.h"
#include "itkConnectedThresholdImageFilter.h"
#include "itkcl/Components.h"

namespace itk
{
/** \class CLConnectedThresholdImageFilter
 * \brief ConnectedThresholdImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage>
class ITK_TEMPLATE_EXPORT CLConnectedThresholdImageFilter
  : public CLWholeImageFilter<ConnectedThresholdImageFilter<TInputImage, TOutputImage>>
{
public:
  using Superclass = CLWholeImageFilter<ConnectedThresholdImageFilter<TInputImage, TOutputImage>>;
  itkCLFilterMacro(CLConnectedThresholdImageFilter);

protected:
  CLConnectedThresholdImageFilter() = default;
  ~CLConnectedThresholdImageFilter() override = default;

  void
  GenerateWholeImage(itkcl::DeviceRun & run, const itkcl::DeviceImage & input, const itkcl::DeviceImage & output) final
  {
    std::vector<itkcl::Extent> seeds;
    for (const auto & seed : this->GetSeeds())
    {
      seeds.push_back(itkcl::ToExtent(seed));
    }
    itkcl::Components components(run.GetQueue(),
                                 { input, itkcl::Scalar(this->GetLower()), itkcl::Scalar(this->GetUpper()) },
                                 this->GetConnectivity() == Superclass::ConnectivityEnum::FullConnectivity);
    components.MarkAt(seeds);
    components.DrawMarked(output, itkcl::Scalar(this->GetReplaceValue()));
  }

  /** ITK's time goes with the region that it fills, which nobody knows beforehand. This supposes half the image. */
  itkcl::Cost
  EstimateCost() const final
  {
    return { TInputImage::ImageDimension == 2 ? 12.0 : 28.0, 52, 0.4, 1, true };
  }
};
} // namespace itk

#endif
