#ifndef itkCLGrayscaleFillholeImageFilter_h
#define itkCLGrayscaleFillholeImageFilter_h

#include "itkCLReconstructingImageFilter.h"
#include "itkGrayscaleFillholeImageFilter.h"

namespace itk
{
/** \class CLGrayscaleFillholeImageFilter
 * \brief GrayscaleFillholeImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage>
class ITK_TEMPLATE_EXPORT CLGrayscaleFillholeImageFilter
  : public CLReconstructingImageFilter<GrayscaleFillholeImageFilter<TInputImage, TOutputImage>>
{
public:
  using Superclass = CLReconstructingImageFilter<GrayscaleFillholeImageFilter<TInputImage, TOutputImage>>;
  itkCLFilterMacro(CLGrayscaleFillholeImageFilter);

protected:
  CLGrayscaleFillholeImageFilter() = default;
  ~CLGrayscaleFillholeImageFilter() override = default;

  /** Its values travel from the border to the middle, and so much further than those of the others. */
  itkcl::Cost
  EstimateCost() const final
  {
    itkcl::Cost cost = Superclass::EstimateCost();
    cost.deviceOperations *= TInputImage::ImageDimension == 2 ? 10 : 3;
    return cost;
  }

  void
  Reconstruct(itkcl::DeviceRun & run, const itkcl::DeviceImage & input, const itkcl::DeviceImage & output) final
  {
    itkcl::FillGrayscaleHoles(run.GetQueue(), this->GetConnectivity(), input, output);
  }
};
} // namespace itk

#endif
