#ifndef itkCLBinaryClosingByReconstructionImageFilter_h
#define itkCLBinaryClosingByReconstructionImageFilter_h

#include "itkBinaryClosingByReconstructionImageFilter.h"
#include "itkCLWholeImageFilter.h"
#include "itkcl/BinaryReconstruction.h"
#include "itkcl/KernelView.h"

namespace itk
{
/** \class CLBinaryClosingByReconstructionImageFilter
 * \brief BinaryClosingByReconstructionImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TKernel>
class ITK_TEMPLATE_EXPORT CLBinaryClosingByReconstructionImageFilter
  : public CLWholeImageFilter<BinaryClosingByReconstructionImageFilter<TInputImage, TKernel>>
{
public:
  using Superclass = CLWholeImageFilter<BinaryClosingByReconstructionImageFilter<TInputImage, TKernel>>;
  itkCLFilterMacro(CLBinaryClosingByReconstructionImageFilter);

protected:
  CLBinaryClosingByReconstructionImageFilter() = default;
  ~CLBinaryClosingByReconstructionImageFilter() override = default;

  itkcl::Cost
  EstimateCost() const final
  {
    return itkcl::CostOfBinaryReconstruction(TInputImage::ImageDimension,
                                             itkcl::ToExtent(this->GetKernel().GetRadius()));
  }

  void
  GenerateWholeImage(itkcl::DeviceRun & run, const itkcl::DeviceImage & input, const itkcl::DeviceImage & output) final
  {
    itkcl::BinaryClosingByReconstruction(run.GetQueue(),
                                         input,
                                         output,
                                         itkcl::ToElement(this->GetKernel()),
                                         itkcl::Scalar(this->GetForegroundValue()),
                                         this->GetFullyConnected());
  }
};
} // namespace itk

#endif
