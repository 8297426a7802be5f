#ifndef itkCLNormalizeImageFilter_h
#define itkCLNormalizeImageFilter_h

#include "itkCLPointwiseImageFilter.h"
#include "itkNormalizeImageFilter.h"
#include "itkcl/Statistics.h"

namespace itk
{
/** \class CLNormalizeImageFilter
 * \brief NormalizeImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage>
class ITK_TEMPLATE_EXPORT CLNormalizeImageFilter
  : public CLPointwiseImageFilter<NormalizeImageFilter<TInputImage, TOutputImage>>
{
public:
  using Superclass = CLPointwiseImageFilter<NormalizeImageFilter<TInputImage, TOutputImage>>;
  itkCLFilterMacro(CLNormalizeImageFilter);

protected:
  CLNormalizeImageFilter() = default;
  ~CLNormalizeImageFilter() override = default;

  itkcl::Cost
  EstimateCost() const final
  {
    return { 10, 34, 0.4 };
  }

  void
  GenerateDataOnDevice(itkcl::DeviceRun & run) final
  {
    const TInputImage &          input = *this->GetInput();
    const itkcl::Region          whole = itkcl::RegionOf(input, input.GetLargestPossibleRegion());
    const itkcl::Statistics      sums = itkcl::ComputeStatistics(run, whole);
    const itkcl::MeanAndVariance moments(sums.sum, sums.sumOfSquares, whole.Count());
    itkcl::GenerateShiftedAndScaled(run, -moments.mean, 1 / std::sqrt(moments.variance));
  }
};
} // namespace itk

#endif
