#ifndef itkCLWholeImageFilter_h
#define itkCLWholeImageFilter_h

#include "itkCLImageFilter.h"

namespace itk
{
/** \class CLWholeImageFilter
 * \brief The base of the device filters in which any pixel of the output can depend on any pixel of the input.
 *
 * \ingroup CLFilters
 */
template <typename TFilter>
class ITK_TEMPLATE_EXPORT CLWholeImageFilter : public CLImageFilter<TFilter>
{
public:
  ITK_DISALLOW_COPY_AND_MOVE(CLWholeImageFilter);

protected:
  CLWholeImageFilter() = default;
  ~CLWholeImageFilter() override = default;

  /** Both images have the largest possible region. */
  virtual void
  GenerateWholeImage(itkcl::DeviceRun & run, const itkcl::DeviceImage & input, const itkcl::DeviceImage & output) = 0;

  void
  EnlargeOutputRequestedRegion(DataObject * output) override
  {
    output->SetRequestedRegionToLargestPossibleRegion();
  }

  void
  GenerateDataOnDevice(itkcl::DeviceRun & run) final
  {
    const itkcl::DeviceImage input = run.Fetch(run.GetInput(), run.GetOutputRegion());
    run.GenerateWholeOutput([&](const itkcl::DeviceImage & output) { this->GenerateWholeImage(run, input, output); });
  }
};
} // namespace itk

#endif
