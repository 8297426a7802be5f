#ifndef itkCLMeanImageFilter_h
#define itkCLMeanImageFilter_h

#include "itkCLImageFilter.h"
#include "itkMeanImageFilter.h"
#include "itkcl/Mean.h"

namespace itk
{
/** \class CLMeanImageFilter
 * \brief MeanImageFilter on an OpenCL device.
 *
 * The device takes scalar, RGB and vector pixels, and itk::VectorImage.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage>
class ITK_TEMPLATE_EXPORT CLMeanImageFilter : public CLImageFilter<MeanImageFilter<TInputImage, TOutputImage>>
{
public:
  using Superclass = CLImageFilter<MeanImageFilter<TInputImage, TOutputImage>>;
  itkCLFilterMacro(CLMeanImageFilter);

protected:
  CLMeanImageFilter() = default;
  ~CLMeanImageFilter() override = default;

  itkcl::Cost
  EstimateCost() const final
  {
    return itkcl::CostOfBoxSum(itkcl::ToExtent(this->GetRadius()),
                               0.8 * TInputImage::ImageDimension * this->GetInput()->GetNumberOfComponentsPerPixel());
  }

  typename Superclass::Layouts
  GetLayouts() const final
  {
    return { true, false };
  }

  void
  GenerateDataOnDevice(itkcl::DeviceRun & run) final
  {
    itkcl::GenerateMean(run, itkcl::ComponentViewOf(*this->GetOutput()).type, itkcl::ToExtent(this->GetRadius()));
  }
};
} // namespace itk

#endif
