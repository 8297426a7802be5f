#ifndef itkCLDiscreteGaussianImageFilter_h
#define itkCLDiscreteGaussianImageFilter_h

#include "itkCLImageFilter.h"
#include "itkDiscreteGaussianImageFilter.h"
#include "itkcl/BoundaryView.h"
#include "itkcl/SeparableFilter.h"

namespace itk
{
/** \class CLDiscreteGaussianImageFilter
 * \brief DiscreteGaussianImageFilter on an OpenCL device.
 *
 * The device takes scalar and vector pixels in up to four dimensions. It knows the zero-flux, constant and periodic
 * boundary conditions; with any other, ITK's code runs.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage = TInputImage>
class ITK_TEMPLATE_EXPORT CLDiscreteGaussianImageFilter
  : public CLImageFilter<DiscreteGaussianImageFilter<TInputImage, TOutputImage>>
{
public:
  using Superclass = CLImageFilter<DiscreteGaussianImageFilter<TInputImage, TOutputImage>>;
  itkCLFilterMacro(CLDiscreteGaussianImageFilter);

protected:
  CLDiscreteGaussianImageFilter() = default;
  ~CLDiscreteGaussianImageFilter() override = default;

  itkcl::Cost
  EstimateCost() const final
  {
    double taps = 0;
    for (unsigned int axis = 0; axis < this->GetNumberOfPasses(); ++axis)
    {
      taps += 2.0 * this->GetKernelRadius(axis) + 1;
    }
    // ITK's time for a tap grows with the kernel.
    const double components = this->GetInput()->GetNumberOfComponentsPerPixel();
    return { components * TInputImage::ImageDimension * taps * (1.2 + taps / 50), components * (10 + 1.6 * taps), 0.4 };
  }

  typename Superclass::Layouts
  GetLayouts() const final
  {
    return { itkcl::HasFixedComponents<TInputImage> && itkcl::HasFixedComponents<TOutputImage>, true };
  }

  void
  GenerateDataOnDevice(itkcl::DeviceRun & run) final
  {
    // ITK runs the last axis first, and only that pass sees the input's boundary condition.
    std::vector<itkcl::AxisKernel> kernels(this->GetNumberOfPasses());
    for (unsigned int axis = 0; axis < kernels.size(); ++axis)
    {
      kernels[axis] = axis + 1 == kernels.size() ? this->DescribeKernel(axis, this->GetInputBoundaryCondition())
                                                 : this->DescribeKernel(axis, this->GetRealBoundaryCondition());
    }
    std::optional<itkcl::VolumeStack> stack;
    if constexpr (TOutputImage::ImageDimension == 4)
    {
      const auto & whole = this->GetOutput()->GetLargestPossibleRegion();
      stack = { itkcl::RegionOf(*this->GetOutput(), whole).index[2], static_cast<std::int64_t>(whole.GetSize(2)) };
    }
    itkcl::GenerateSeparableFilter(run, kernels, stack);
  }

private:
  unsigned int
  GetNumberOfPasses() const
  {
    return std::min(this->GetFilterDimensionality(), TOutputImage::ImageDimension);
  }

  template <typename TImage>
  itkcl::AxisKernel
  DescribeKernel(unsigned int axis, const ImageBoundaryCondition<TImage> * condition) const
  {
    typename Superclass::KernelType kernel;
    this->GenerateKernel(axis, kernel);
    return { std::vector<double>(kernel.Begin() + kernel.GetRadius(axis), kernel.End()),
             itkcl::ViewOfBoundary(condition, *this, kernel.GetRadius()) };
  }
};
} // namespace itk

#endif
