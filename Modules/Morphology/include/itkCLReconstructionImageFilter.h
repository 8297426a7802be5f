#ifndef itkCLReconstructionImageFilter_h
#define itkCLReconstructionImageFilter_h

#include "itkCLReconstructingImageFilter.h"

namespace itk
{
/** \class CLReconstructionImageFilter
 * \brief The base of the reconstructions by dilation and by erosion, whose marker is their first input.
 *
 * \ingroup CLFilters
 */
template <typename TFilter, itkcl::ReconstructBy VBy>
class ITK_TEMPLATE_EXPORT CLReconstructionImageFilter : public CLReconstructingImageFilter<TFilter>
{
public:
  ITK_DISALLOW_COPY_AND_MOVE(CLReconstructionImageFilter);

protected:
  CLReconstructionImageFilter() = default;
  ~CLReconstructionImageFilter() override = default;

  void
  Reconstruct(itkcl::DeviceRun & run, const itkcl::DeviceImage & marker, const itkcl::DeviceImage & output) final
  {
    const itkcl::HostImage mask = itkcl::ViewOf(*this->GetMaskImage());
    if (itkcl::ToRegion(this->GetMaskImage()->GetLargestPossibleRegion()) != marker.region)
    {
      throw itkcl::Unsupported("the marker and the mask differ in their region");
    }
    itkcl::Reconstruct(run.GetQueue(), VBy, this->GetConnectivity(), marker, run.Fetch(mask, marker.region), output);
  }
};
} // namespace itk

#endif
