#ifndef itkCLMorphologyByReconstructionImageFilter_h
#define itkCLMorphologyByReconstructionImageFilter_h

#include "itkCLReconstructingImageFilter.h"
#include "itkcl/KernelView.h"

namespace itk
{
/** \class CLMorphologyByReconstructionImageFilter
 * \brief The base of the opening and the closing by reconstruction.
 *
 * \ingroup CLFilters
 */
template <typename TFilter, itkcl::ReconstructBy VBy>
class ITK_TEMPLATE_EXPORT CLMorphologyByReconstructionImageFilter : public CLReconstructingImageFilter<TFilter>
{
public:
  ITK_DISALLOW_COPY_AND_MOVE(CLMorphologyByReconstructionImageFilter);

protected:
  CLMorphologyByReconstructionImageFilter() = default;
  ~CLMorphologyByReconstructionImageFilter() override = default;

  void
  Reconstruct(itkcl::DeviceRun & run, const itkcl::DeviceImage & input, const itkcl::DeviceImage & output) final
  {
    itkcl::Queue &           queue = run.GetQueue();
    const itkcl::DeviceImage marker = itkcl::AllocateImage(queue, input.type, input.region);
    const auto makeMarker = VBy == itkcl::ReconstructBy::Dilation ? itkcl::GrayscaleErode : itkcl::GrayscaleDilate;
    makeMarker(queue, input, marker, marker.region, itkcl::ToGrayscaleElement(this->GetKernel()), {});
    const auto reconstruct =
      this->GetPreserveIntensities() ? itkcl::ReconstructPreservingIntensities : itkcl::Reconstruct;
    reconstruct(queue, VBy, this->GetConnectivity(), marker, input, output);
  }
};
} // namespace itk

#endif
