#ifndef itkCLBinaryOpeningByReconstructionImageFilter_h
#define itkCLBinaryOpeningByReconstructionImageFilter_h

#include "itkBinaryOpeningByReconstructionImageFilter.h"
#include "itkCLWholeImageFilter.h"
#include "itkcl/BinaryReconstruction.h"
#include "itkcl/KernelView.h"

namespace itk
{
/** \class CLBinaryOpeningByReconstructionImageFilter
 * \brief BinaryOpeningByReconstructionImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TKernel>
class ITK_TEMPLATE_EXPORT CLBinaryOpeningByReconstructionImageFilter
  : public CLWholeImageFilter<BinaryOpeningByReconstructionImageFilter<TInputImage, TKernel>>
{
public:
  using Superclass = CLWholeImageFilter<BinaryOpeningByReconstructionImageFilter<TInputImage, TKernel>>;
  itkCLFilterMacro(CLBinaryOpeningByReconstructionImageFilter);

protected:
  CLBinaryOpeningByReconstructionImageFilter() = default;
  ~CLBinaryOpeningByReconstructionImageFilter() override = default;

  itkcl::Cost
  EstimateCost() const final
  {
    return itkcl::CostOfBinaryReconstruction(TInputImage::ImageDimension,
                                             itkcl::ToExtent(this->GetKernel().GetRadius()));
  }

  void
  GenerateWholeImage(itkcl::DeviceRun & run, const itkcl::DeviceImage & input, const itkcl::DeviceImage & output) final
  {
    const itkcl::BinaryValues values{ itkcl::Scalar(this->GetForegroundValue()),
                                      itkcl::Scalar(this->GetBackgroundValue()) };
    itkcl::BinaryOpeningByReconstruction(
      run.GetQueue(), input, output, itkcl::ToElement(this->GetKernel()), values, this->GetFullyConnected());
  }
};
} // namespace itk

#endif
