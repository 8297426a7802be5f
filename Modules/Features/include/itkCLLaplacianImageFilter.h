#ifndef itkCLLaplacianImageFilter_h
#define itkCLLaplacianImageFilter_h

#include "itkCLImageFilter.h"
#include "itkLaplacianImageFilter.h"
#include "itkLaplacianOperator.h"
#include "itkcl/CentralDifferences.h"

namespace itk
{
/** \class CLLaplacianImageFilter
 * \brief LaplacianImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage>
class ITK_TEMPLATE_EXPORT CLLaplacianImageFilter : public CLImageFilter<LaplacianImageFilter<TInputImage, TOutputImage>>
{
public:
  using Superclass = CLImageFilter<LaplacianImageFilter<TInputImage, TOutputImage>>;
  itkCLFilterMacro(CLLaplacianImageFilter);

protected:
  CLLaplacianImageFilter() = default;
  ~CLLaplacianImageFilter() override = default;

  itkcl::Cost
  EstimateCost() const final
  {
    return { TInputImage::ImageDimension == 2 ? 26.0 : 127.0, 32 };
  }

  void
  GenerateDataOnDevice(itkcl::DeviceRun & run) final
  {
    std::array<double, TInputImage::ImageDimension> scalings{};
    for (unsigned int axis = 0; axis < scalings.size(); ++axis)
    {
      scalings[axis] = this->GetUseImageSpacing() ? 1 / this->GetInput()->GetSpacing()[axis] : 1;
    }
    LaplacianOperator<typename TOutputImage::PixelType, TInputImage::ImageDimension> box;
    box.SetDerivativeScalings(scalings.data());
    box.CreateOperator();
    std::vector<double> weights(scalings.size());
    for (unsigned int axis = 0; axis < weights.size(); ++axis)
    {
      weights[axis] = box[box.GetCenterNeighborhoodIndex() + box.GetStride(axis)];
    }
    itkcl::GenerateLaplacian(run, weights, box.GetCenterValue());
  }
};
} // namespace itk

#endif
