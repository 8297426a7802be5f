#ifndef itkCLBoxMeanImageFilter_h
#define itkCLBoxMeanImageFilter_h

#include "itkBoxMeanImageFilter.h"
#include "itkCLImageFilter.h"
#include "itkcl/Mean.h"

namespace itk
{
/** \class CLBoxMeanImageFilter
 * \brief BoxMeanImageFilter on an OpenCL device.
 *
 * ITK takes differences of running sums over the part of the image that each thread has, so for real pixels its
 * rounding, and how far a NaN spreads, depend on its threads. Here each mean depends on its own box alone.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage = TInputImage>
class ITK_TEMPLATE_EXPORT CLBoxMeanImageFilter : public CLImageFilter<BoxMeanImageFilter<TInputImage, TOutputImage>>
{
public:
  using Superclass = CLImageFilter<BoxMeanImageFilter<TInputImage, TOutputImage>>;
  itkCLFilterMacro(CLBoxMeanImageFilter);

protected:
  CLBoxMeanImageFilter() = default;
  ~CLBoxMeanImageFilter() override = default;

  itkcl::Cost
  EstimateCost() const final
  {
    itkcl::Cost cost = itkcl::CostOfBoxSum(itkcl::ToExtent(this->GetRadius()), 0);
    cost.itkNanoseconds = 10 << TInputImage::ImageDimension;
    return cost;
  }

  void
  GenerateDataOnDevice(itkcl::DeviceRun & run) final
  {
    itkcl::GenerateCroppedMean(run, itkcl::ToExtent(this->GetRadius()));
  }
};
} // namespace itk

#endif
