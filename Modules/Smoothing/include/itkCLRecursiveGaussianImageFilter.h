#ifndef itkCLRecursiveGaussianImageFilter_h
#define itkCLRecursiveGaussianImageFilter_h

#include "itkCLImageFilter.h"
#include "itkRecursiveGaussianImageFilter.h"
#include "itkcl/GaussianDesign.h"

namespace itk
{
/** \class CLRecursiveGaussianImageFilter
 * \brief RecursiveGaussianImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage = TInputImage>
class ITK_TEMPLATE_EXPORT CLRecursiveGaussianImageFilter
  : public CLImageFilter<RecursiveGaussianImageFilter<TInputImage, TOutputImage>>
{
public:
  using Superclass = CLImageFilter<RecursiveGaussianImageFilter<TInputImage, TOutputImage>>;
  itkCLFilterMacro(CLRecursiveGaussianImageFilter);

protected:
  CLRecursiveGaussianImageFilter() = default;
  ~CLRecursiveGaussianImageFilter() override = default;

  itkcl::DeviceStage::Layouts
  GetLayouts() const final
  {
    return { true, true };
  }

  itkcl::Cost
  EstimateCost() const final
  {
    return itkcl::CostOfRecursivePasses(this->GetInput()->GetNumberOfComponentsPerPixel());
  }

  void
  GenerateDataOnDevice(itkcl::DeviceRun & run) final
  {
    // Rejects a direction, an order or a size as ITK does.
    this->BeforeThreadedGenerateData();
    const unsigned int         axis = this->GetDirection();
    const itkcl::RecursivePass pass =
      itkcl::DesignGaussian(
        axis, this->GetSigma(), this->GetInput()->GetSpacing()[axis], this->GetNormalizeAcrossScale())
        .passes[static_cast<std::size_t>(this->GetOrder())];

    // Slabs lie across the last axis, or in four dimensions across the last two.
    if (axis + 1 < std::min(TInputImage::ImageDimension, itkcl::AxisCount))
    {
      itkcl::Extent reach{};
      reach[axis] = itkcl::LongestAxis;
      run.GenerateOutput(reach, [&](const auto & input, const auto & output, const auto & slab) {
        itkcl::RecursiveGaussianInSlab(run.GetQueue(), input, pass, output, slab);
      });
      return;
    }
    const itkcl::DeviceImage input = run.Fetch(run.GetInput(), run.GetOutputRegion());
    run.GenerateWholeOutput([&](const itkcl::DeviceImage & output) {
      itkcl::RecursiveGaussian(run.GetQueue(), input, { pass }, output, 0, itkcl::VolumesOf(*this->GetOutput()));
    });
  }
};
} // namespace itk

#endif
