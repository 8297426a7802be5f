#ifndef itkCLBinaryFillholeImageFilter_h
#define itkCLBinaryFillholeImageFilter_h

#include "itkBinaryFillholeImageFilter.h"
#include "itkCLWholeImageFilter.h"
#include "itkcl/BinaryReconstruction.h"

namespace itk
{
/** \class CLBinaryFillholeImageFilter
 * \brief BinaryFillholeImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage>
class ITK_TEMPLATE_EXPORT CLBinaryFillholeImageFilter
  : public CLWholeImageFilter<BinaryFillholeImageFilter<TInputImage>>
{
public:
  using Superclass = CLWholeImageFilter<BinaryFillholeImageFilter<TInputImage>>;
  itkCLFilterMacro(CLBinaryFillholeImageFilter);

protected:
  CLBinaryFillholeImageFilter() = default;
  ~CLBinaryFillholeImageFilter() override = default;

  itkcl::Cost
  EstimateCost() const final
  {
    return itkcl::CostOfBinaryFillhole(TInputImage::ImageDimension);
  }

  void
  GenerateWholeImage(itkcl::DeviceRun & run, const itkcl::DeviceImage & input, const itkcl::DeviceImage & output) final
  {
    itkcl::BinaryFillhole(run.GetQueue(),
                          input,
                          output,
                          TInputImage::ImageDimension,
                          itkcl::Scalar(this->GetForegroundValue()),
                          this->GetFullyConnected());
  }
};
} // namespace itk

#endif
