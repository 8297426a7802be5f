#ifndef itkCLComponentImageFilter_h
#define itkCLComponentImageFilter_h

#include "itkCLImageFilter.h"

#include <utility>

namespace itk
{
/** \class CLComponentImageFilter
 * \brief Runs TFilter on an OpenCL device, where it works on components, which may span the whole image.
 *
 * \ingroup CLFilters
 */
template <typename TFilter>
class ITK_TEMPLATE_EXPORT CLComponentImageFilter : public CLImageFilter<TFilter>
{
public:
  ITK_DISALLOW_COPY_AND_MOVE(CLComponentImageFilter);

protected:
  CLComponentImageFilter() = default;
  ~CLComponentImageFilter() override = default;

  /** Both images are whole. */
  virtual void
  Compute(itkcl::DeviceRun & run, const itkcl::DeviceImage & input, const itkcl::DeviceImage & output) = 0;

  void
  EnlargeOutputRequestedRegion(DataObject * output) final
  {
    output->SetRequestedRegionToLargestPossibleRegion();
  }

  void
  GenerateDataOnDevice(itkcl::DeviceRun & run) final
  {
    const itkcl::DeviceImage input = run.Fetch(run.GetInput(), run.GetOutputRegion());
    bool                     isComputed = false;
    run.GenerateOutput({}, [&](const auto &, const auto & output, const auto &) {
      if (!std::exchange(isComputed, true))
      {
        this->Compute(run, input, output);
      }
    });
  }
};
} // namespace itk

#endif
