#ifndef itkCLReconstructingImageFilter_h
#define itkCLReconstructingImageFilter_h

#include "itkCLWholeImageFilter.h"
#include "itkcl/Reconstruction.h"
#include "itkcl/Transform.h"

namespace itk
{
/** \class CLReconstructingImageFilter
 * \brief The base of the device filters that reconstruct a marker under or over a mask.
 *
 * The result is exact. ITK's can stop short of it where a real pixel is within four units in the last place, or about
 * 1e-8, of its mask. What ITK rejects, and an image with a NaN, is left to ITK's code.
 *
 * \ingroup CLFilters
 */
template <typename TFilter>
class ITK_TEMPLATE_EXPORT CLReconstructingImageFilter : public CLWholeImageFilter<TFilter>
{
public:
  ITK_DISALLOW_COPY_AND_MOVE(CLReconstructingImageFilter);

protected:
  CLReconstructingImageFilter() = default;
  ~CLReconstructingImageFilter() override = default;

  /** `output` has the type of `input`. */
  virtual void
  Reconstruct(itkcl::DeviceRun & run, const itkcl::DeviceImage & input, const itkcl::DeviceImage & output) = 0;

  /** As the operations take it. */
  itkcl::Connectivity
  GetConnectivity() const
  {
    return { TFilter::InputImageType::ImageDimension, this->GetFullyConnected() };
  }

  itkcl::Cost
  EstimateCost() const override
  {
    return itkcl::CostOfReconstruction(this->GetConnectivity());
  }

  void
  GenerateWholeImage(itkcl::DeviceRun & run, const itkcl::DeviceImage & input, const itkcl::DeviceImage & output) final
  {
    if (output.type == input.type)
    {
      this->Reconstruct(run, input, output);
      return;
    }
    const itkcl::DeviceImage result = itkcl::AllocateImage(run.GetQueue(), input.type, input.region);
    this->Reconstruct(run, input, result);
    itkcl::Cast(run.GetQueue(), result, output, output.region);
  }
};
} // namespace itk

#endif
