#ifndef itkCLShrinkImageFilter_h
#define itkCLShrinkImageFilter_h

#include "itkCLImageFilter.h"
#include "itkShrinkImageFilter.h"
#include "itkcl/Shrink.h"

namespace itk
{
/** \class CLShrinkImageFilter
 * \brief ShrinkImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage>
class ITK_TEMPLATE_EXPORT CLShrinkImageFilter : public CLImageFilter<ShrinkImageFilter<TInputImage, TOutputImage>>
{
public:
  using Superclass = CLImageFilter<ShrinkImageFilter<TInputImage, TOutputImage>>;
  itkCLFilterMacro(CLShrinkImageFilter);

protected:
  CLShrinkImageFilter() = default;
  ~CLShrinkImageFilter() override = default;

  itkcl::DeviceStage::Layouts
  GetLayouts() const final
  {
    return { true };
  }

  itkcl::Cost
  EstimateCost() const final
  {
    const itkcl::Extent factors = itkcl::ToFactors(this->GetShrinkFactors());
    const double        kept = 1.0 / factors[0] / factors[1] / factors[2];
    return { 5 * kept, 30 * kept };
  }

  void
  GenerateDataOnDevice(itkcl::DeviceRun & run) final
  {
    // ITK finds the first pixel through physical space.
    const TOutputImage & output = *this->GetOutput();
    const auto           first = output.GetLargestPossibleRegion().GetIndex();
    const auto           point = output.template TransformIndexToPhysicalPoint<SpacePrecisionType>(first);
    const itkcl::Extent  factors = itkcl::ToFactors(this->GetShrinkFactors());
    itkcl::Extent        offset = itkcl::ToExtent(this->GetInput()->TransformPhysicalPointToIndex(point));
    for (unsigned int axis = 0; axis < itkcl::AxisCount; ++axis)
    {
      offset[axis] = std::max<std::int64_t>(offset[axis] - itkcl::ToExtent(first)[axis] * factors[axis], 0);
    }
    itkcl::Shrink(run, factors, offset);
  }
};
} // namespace itk

#endif
