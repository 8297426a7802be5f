#ifndef itkCLLaplacianImageFilter_h
#define itkCLLaplacianImageFilter_h

#include "itkCLImageFilter.h"
#include "itkLaplacianImageFilter.h"
#include "itkLaplacianOperator.h"
#include "itkcl/WeightedWindow.h"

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
    return itkcl::CostOfWeightedSum(itkcl::ToExtent(TInputImage::SizeType::Filled(1)), 1);
  }

  void
  GenerateDataOnDevice(itkcl::DeviceRun & run) final
  {
    std::array<double, TInputImage::ImageDimension> scalings{};
    for (unsigned int axis = 0; axis < scalings.size(); ++axis)
    {
      scalings[axis] = this->GetUseImageSpacing() ? 1 / this->GetInput()->GetSpacing()[axis] : 1;
    }
    // The operator's zeros count too: they turn an infinity anywhere in the box into a NaN.
    LaplacianOperator<typename TOutputImage::PixelType, TInputImage::ImageDimension> weights;
    weights.SetDerivativeScalings(scalings.data());
    weights.CreateOperator();
    itkcl::GenerateWeightedSum(
      run, { itkcl::ToExtent(weights.GetRadius()), std::vector<double>(weights.Begin(), weights.End()) }, {});
  }
};
} // namespace itk

#endif
