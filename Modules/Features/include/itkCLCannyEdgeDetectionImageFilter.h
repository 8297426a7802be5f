#ifndef itkCLCannyEdgeDetectionImageFilter_h
#define itkCLCannyEdgeDetectionImageFilter_h

#include "itkCLCannyEdgeDetectionBase.h"
#include "itkCLWholeImageFilter.h"
#include "itkcl/Canny.h"
#include "itkcl/Transfer.h"

namespace itk
{
/** \class CLCannyEdgeDetectionImageFilter
 * \brief CannyEdgeDetectionImageFilter on an OpenCL device.
 *
 * It has the interface of ITK's filter, but is no subclass of it; see CLCannyEdgeDetectionBase.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage>
class ITK_TEMPLATE_EXPORT CLCannyEdgeDetectionImageFilter
  : public CLWholeImageFilter<CLCannyEdgeDetectionBase<TInputImage, TOutputImage>>
{
public:
  using Superclass = CLWholeImageFilter<CLCannyEdgeDetectionBase<TInputImage, TOutputImage>>;
  itkCLFilterMacro(CLCannyEdgeDetectionImageFilter);

protected:
  CLCannyEdgeDetectionImageFilter() = default;
  ~CLCannyEdgeDetectionImageFilter() override = default;

  itkcl::Cost
  EstimateCost() const final
  {
    return { 57.0 * Superclass::ImageDimension * Superclass::ImageDimension, 105.0 * Superclass::ImageDimension, 1.2 };
  }

  void
  GenerateWholeImage(itkcl::DeviceRun & run, const itkcl::DeviceImage & input, const itkcl::DeviceImage & output) final
  {
    itkcl::CannySettings settings{
      Superclass::ImageDimension, {}, itkcl::Scalar(this->GetLowerThreshold()), itkcl::Scalar(this->GetUpperThreshold())
    };
    for (unsigned int axis = Superclass::ImageDimension; axis-- > 0;)
    {
      settings.smoothing.push_back(this->DescribeGaussian(axis));
    }

    itkcl::Queue &           queue = run.GetQueue();
    TOutputImage * const     wanted = this->PrepareStrengths();
    const itkcl::DeviceImage strengths =
      wanted ? itkcl::AllocateImage(queue, output.type, output.region) : itkcl::DeviceImage();
    itkcl::Canny(queue, input, output, settings, strengths);
    if (wanted)
    {
      itkcl::DownloadImage(queue, strengths, itkcl::ViewOf(*wanted));
    }
  }

private:
  /** As DiscreteGaussianImageFilter makes it by default. */
  itkcl::ConvolutionPass
  DescribeGaussian(unsigned int axis) const
  {
    const double                spacing = this->GetInput()->GetSpacing()[axis];
    GaussianOperator<double, 1> kernel;
    kernel.SetMaximumError(this->GetMaximumError()[axis]);
    kernel.SetMaximumKernelWidth(32);
    kernel.SetVariance(this->GetVariance()[axis] / (spacing * spacing));
    kernel.CreateDirectional();
    return { axis, { kernel.Begin() + kernel.GetRadius(0), kernel.End() }, {}, {} };
  }
};
} // namespace itk

#endif
