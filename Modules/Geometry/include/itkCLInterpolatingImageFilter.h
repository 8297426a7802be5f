#ifndef itkCLInterpolatingImageFilter_h
#define itkCLInterpolatingImageFilter_h

#include "itkCLImageFilter.h"
#include "itkcl/InterpolatorView.h"

namespace itk
{
/** \class CLInterpolatingImageFilter
 * \brief Runs TFilter, which evaluates an interpolator at a point for each pixel, on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TFilter>
class ITK_TEMPLATE_EXPORT CLInterpolatingImageFilter : public CLImageFilter<TFilter>
{
public:
  ITK_DISALLOW_COPY_AND_MOVE(CLInterpolatingImageFilter);

protected:
  CLInterpolatingImageFilter() = default;
  ~CLInterpolatingImageFilter() override = default;

  /** Adds the transform, and what to do beyond the input. */
  virtual void
  Complete(itkcl::Resampling & resampling) const = 0;

  /** Whether giving the interpolator its image would start work on the host, which the device makes needless. */
  bool
  InterpolatorPreparesWholeImage() const
  {
    return itkcl::InterpolatorOf(this->GetInterpolator(), *this->GetInput()).PreparesWholeImage();
  }

  itkcl::DeviceStage::Layouts
  GetLayouts() const final
  {
    return { true };
  }

  itkcl::Cost
  EstimateCost() const final
  {
    return itkcl::CostOfResample(this->Describe(),
                                 this->GetInput()->GetRequestedRegion().GetNumberOfPixels(),
                                 this->GetOutput()->GetRequestedRegion().GetNumberOfPixels());
  }

  void
  GenerateDataOnDevice(itkcl::DeviceRun & run) final
  {
    // This also gives a default value of variable length its components.
    if (!this->InterpolatorPreparesWholeImage())
    {
      this->BeforeThreadedGenerateData();
    }
    itkcl::Resample(run, this->Describe());
    this->AfterThreadedGenerateData();
  }

private:
  itkcl::Resampling
  Describe() const
  {
    itkcl::Resampling resampling = itkcl::ResamplingOf(*this->GetInput(), *this->GetOutput(), this->GetInterpolator());
    this->Complete(resampling);
    return resampling;
  }
};
} // namespace itk

#endif
