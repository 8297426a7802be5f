#ifndef itkCLDiscreteGaussianImageFilter_h
#define itkCLDiscreteGaussianImageFilter_h

#include "itkCLImageFilter.h"
#include "itkConstantBoundaryCondition.h"
#include "itkDiscreteGaussianImageFilter.h"
#include "itkPeriodicBoundaryCondition.h"
#include "itkcl/SeparableConvolution.h"
#include "itkcl/Transform.h"

namespace itk
{
/** \class CLDiscreteGaussianImageFilter
 * \brief DiscreteGaussianImageFilter on an OpenCL device.
 *
 * The device knows the zero-flux, constant and periodic boundary conditions. With any other, ITK's code runs.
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
    return { 3 * taps, 3 * taps, 0.4 };
  }

  void
  GenerateDataOnDevice(itkcl::DeviceRun & run) final
  {
    // ITK runs the last axis first, and only that pass sees the input's boundary condition.
    std::vector<itkcl::ConvolutionPass> passes;
    for (unsigned int axis = this->GetNumberOfPasses(); axis-- > 0;)
    {
      passes.push_back(passes.empty() ? this->DescribePass(axis, this->GetInputBoundaryCondition())
                                      : this->DescribePass(axis, this->GetRealBoundaryCondition()));
    }
    run.GenerateOutput(itkcl::ReachOf(passes), [&](const auto & input, const auto & output, const auto & slab) {
      passes.empty() ? itkcl::Cast(run.GetQueue(), input, output, slab)
                     : itkcl::SeparableConvolution(run.GetQueue(), input, output, slab, passes);
    });
  }

private:
  unsigned int
  GetNumberOfPasses() const
  {
    return std::min(this->GetFilterDimensionality(), TOutputImage::ImageDimension);
  }

  template <typename TImage>
  itkcl::ConvolutionPass
  DescribePass(unsigned int axis, const ImageBoundaryCondition<TImage> * condition) const
  {
    typename Superclass::KernelType kernel;
    this->GenerateKernel(axis, kernel);
    itkcl::ConvolutionPass pass{ axis, { kernel.Begin() + kernel.GetRadius(axis), kernel.End() }, {}, {} };

    if constexpr (itkcl::IsScalarImage<TImage>)
    {
      const std::type_info & type = condition == nullptr ? typeid(void) : typeid(*condition);
      if (type == typeid(ZeroFluxNeumannBoundaryCondition<TImage>))
      {
        return pass;
      }
      if (type == typeid(ConstantBoundaryCondition<TImage>))
      {
        pass.boundary = itkcl::Boundary::Constant;
        pass.outside = itkcl::Scalar(static_cast<const ConstantBoundaryCondition<TImage> *>(condition)->GetConstant());
        return pass;
      }
      // ITK wraps once, around whatever happens to be buffered. Only for a whole image is that the image's period.
      const auto & whole = this->GetOutput()->GetLargestPossibleRegion();
      if (type == typeid(PeriodicBoundaryCondition<TImage>) && this->GetOutput()->GetRequestedRegion() == whole &&
          kernel.GetRadius(axis) <= whole.GetSize(axis))
      {
        pass.boundary = itkcl::Boundary::Periodic;
        return pass;
      }
    }
    throw itkcl::Unsupported("the boundary condition is not zero flux, constant, or periodic over a whole image");
  }
};
} // namespace itk

#endif
