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

  void
  Reconstruct(itkcl::DeviceRun & run, const itkcl::DeviceImage & input, const itkcl::DeviceImage & output) final
  {
    itkcl::FillGrayscaleHoles(run.GetQueue(), this->GetConnectivity(), input, output);
  }
};
} // namespace itk

#endif
