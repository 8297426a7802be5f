#ifndef itkCLMedianImageFilter_h
#define itkCLMedianImageFilter_h

#include "itkCLImageFilter.h"
#include "itkMedianImageFilter.h"
#include "itkcl/Median.h"

namespace itk
{
/** \class CLMedianImageFilter
 * \brief MedianImageFilter on an OpenCL device.
 *
 * ITK leaves the median of a window with a NaN undefined. Here a NaN sorts beyond the infinity of its sign.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage>
class ITK_TEMPLATE_EXPORT CLMedianImageFilter : public CLImageFilter<MedianImageFilter<TInputImage, TOutputImage>>
{
public:
  using Superclass = CLImageFilter<MedianImageFilter<TInputImage, TOutputImage>>;
  itkCLFilterMacro(CLMedianImageFilter);

protected:
  CLMedianImageFilter() = default;
  ~CLMedianImageFilter() override = default;

  itkcl::Cost
  EstimateCost() const final
  {
    return itkcl::CostOfMedian(itkcl::ToExtent(this->GetRadius()));
  }

  void
  GenerateDataOnDevice(itkcl::DeviceRun & run) final
  {
    const itkcl::Extent radius = itkcl::ToExtent(this->GetRadius());
    run.GenerateOutput(radius, [&](const auto & input, const auto & output, const auto & slab) {
      itkcl::Median(run.GetQueue(), input, output, slab, radius);
    });
  }
};
} // namespace itk

#endif
