#ifndef itkCLBSplineDecompositionImageFilter_h
#define itkCLBSplineDecompositionImageFilter_h

#include "itkBSplineDecompositionImageFilter.h"
#include "itkCLWholeImageFilter.h"
#include "itkcl/BSplineCoefficients.h"

namespace itk
{
/** \class CLBSplineDecompositionImageFilter
 * \brief BSplineDecompositionImageFilter on an OpenCL device.
 *
 * A B-spline interpolator runs this filter when a program gives it an image, as antsApplyTransforms does.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage>
class ITK_TEMPLATE_EXPORT CLBSplineDecompositionImageFilter
  : public CLWholeImageFilter<BSplineDecompositionImageFilter<TInputImage, TOutputImage>>
{
public:
  using Superclass = CLWholeImageFilter<BSplineDecompositionImageFilter<TInputImage, TOutputImage>>;
  itkCLFilterMacro(CLBSplineDecompositionImageFilter);

protected:
  CLBSplineDecompositionImageFilter() = default;
  ~CLBSplineDecompositionImageFilter() override = default;

  itkcl::Cost
  EstimateCost() const final
  {
    const double passes = static_cast<double>(this->GetNumberOfPoles()) * TInputImage::ImageDimension;
    return { 5 + 20 * passes, (TInputImage::ImageDimension == 2 ? 140 : 50) * passes, 0.5, 1, true };
  }

  void
  GenerateWholeImage(itkcl::DeviceRun & run, const itkcl::DeviceImage & input, const itkcl::DeviceImage & output) final
  {
    if (!itkcl::TraitsOf(output.type).isFloat)
    {
      throw itkcl::Unsupported("the coefficients are integers");
    }
    itkcl::Queue & queue = run.GetQueue();
    queue.Copy(
      itkcl::BSplineCoefficients(queue, input, TInputImage::ImageDimension, this->GetSplineOrder(), output.type),
      output,
      output.region);
  }
};
} // namespace itk

#endif
