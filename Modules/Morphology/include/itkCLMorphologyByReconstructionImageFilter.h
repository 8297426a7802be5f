#ifndef itkCLMorphologyByReconstructionImageFilter_h
#define itkCLMorphologyByReconstructionImageFilter_h

#include "itkCLReconstructingImageFilter.h"
#include "itkcl/KernelView.h"

namespace itk
{
/** \class CLMorphologyByReconstructionImageFilter
 * \brief The base of the opening and the closing by reconstruction.
 *
 * TInnerFilter is the erosion or dilation with which ITK makes the marker. It only chooses the algorithm to follow.
 *
 * \ingroup CLFilters
 */
template <typename TFilter, itkcl::ReconstructBy VBy, typename TInnerFilter>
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
    const auto                     algorithm = itkcl::AlgorithmOf<TInnerFilter>(this->GetKernel());
    const itkcl::GrayscaleSettings settings{ VBy == itkcl::ReconstructBy::Dilation ? itkcl::GrayscaleOperation::Erode
                                                                                   : itkcl::GrayscaleOperation::Dilate,
                                             static_cast<itkcl::ItkAlgorithm>(algorithm) };

    itkcl::DeviceRun marking({ &run.GetQueue() }, run.GetInput(), { nullptr, input.type, input.region });
    marking.AddResident(run.GetInput(), input);
    itkcl::GenerateGrayscaleMorphology(
      marking, input.region, itkcl::ToGrayscaleElement(this->GetKernel(), settings.algorithm), settings);

    const auto reconstruct =
      this->GetPreserveIntensities() ? itkcl::ReconstructPreservingIntensities : itkcl::Reconstruct;
    reconstruct(run.GetQueue(), VBy, this->GetConnectivity(), marking.GetDeviceOutput(), input, output);
  }
};
} // namespace itk

#endif
