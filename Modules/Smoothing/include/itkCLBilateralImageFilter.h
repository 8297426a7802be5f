#ifndef itkCLBilateralImageFilter_h
#define itkCLBilateralImageFilter_h

#include "itkBilateralImageFilter.h"
#include "itkCLImageFilter.h"
#include "itkGaussianImageSource.h"
#include "itkcl/WeightedWindow.h"

#include <numeric>

namespace itk
{
/** \class CLBilateralImageFilter
 * \brief BilateralImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage>
class ITK_TEMPLATE_EXPORT CLBilateralImageFilter : public CLImageFilter<BilateralImageFilter<TInputImage, TOutputImage>>
{
public:
  using Superclass = CLImageFilter<BilateralImageFilter<TInputImage, TOutputImage>>;
  itkCLFilterMacro(CLBilateralImageFilter);

protected:
  CLBilateralImageFilter() = default;
  ~CLBilateralImageFilter() override = default;

  itkcl::Cost
  EstimateCost() const final
  {
    return itkcl::CostOfBilateral(itkcl::ToExtent(this->GetDomainRadius()));
  }

  void
  GenerateDataOnDevice(itkcl::DeviceRun & run) final
  {
    itkcl::GenerateBilateral(
      run, this->MakeDomainWindow(), { this->GetRangeSigma(), this->GetNumberOfRangeGaussianSamples() });
  }

private:
  typename Superclass::SizeType
  GetDomainRadius() const
  {
    auto radius = this->GetRadius();
    for (unsigned int axis = 0; this->GetAutomaticKernelSize() && axis < TInputImage::ImageDimension; ++axis)
    {
      const double length =
        std::ceil(this->GetDomainMu() * this->GetDomainSigma()[axis] / this->GetInput()->GetSpacing()[axis]);
      // A negative length or a NaN becomes one that is refused.
      radius[axis] =
        length >= 0 && length < itkcl::LongestAxis ? static_cast<SizeValueType>(length) : itkcl::LongestAxis;
    }
    return radius;
  }

  /** ITK samples the Gaussian at physical points, whose rounding depends on the origin. */
  itkcl::WeightedWindow
  MakeDomainWindow() const
  {
    const auto            radius = this->GetDomainRadius();
    itkcl::WeightedWindow window{ itkcl::ToExtent(radius), {} };
    const std::size_t     size = itkcl::CheckedWindowSize(window.radius);

    const TInputImage &            input = *this->GetInput();
    typename Superclass::SizeType  lengths;
    typename Superclass::ArrayType centre;
    for (unsigned int axis = 0; axis < TInputImage::ImageDimension; ++axis)
    {
      lengths[axis] = 2 * radius[axis] + 1;
      centre[axis] = input.GetSpacing()[axis] * radius[axis] + input.GetOrigin()[axis];
    }
    const auto gaussian = GaussianImageSource<typename Superclass::GaussianImageType>::New();
    gaussian->SetSize(lengths);
    gaussian->SetSpacing(input.GetSpacing());
    gaussian->SetOrigin(input.GetOrigin());
    gaussian->SetMean(centre);
    gaussian->SetSigma(this->GetDomainSigma());
    gaussian->SetScale(1);
    gaussian->SetNormalized(true);
    gaussian->Update();

    const double * const samples = gaussian->GetOutput()->GetBufferPointer();
    const double         total = std::accumulate(samples, samples + size, 0.0);
    window.weights.resize(size);
    std::transform(samples, samples + size, window.weights.begin(), [=](double sample) { return sample / total; });
    return window;
  }
};
} // namespace itk

#endif
