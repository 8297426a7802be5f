#ifndef itkCLKernelImageFilter_h
#define itkCLKernelImageFilter_h

#include "itkCLImageFilter.h"
#include "itkcl/KernelView.h"

namespace itk
{
/** \class CLKernelImageFilter
 * \brief The base of the device filters that apply a structuring element, once or twice in a row.
 *
 * \ingroup CLFilters
 */
template <typename TFilter, bool VAppliesTwice>
class ITK_TEMPLATE_EXPORT CLKernelImageFilter : public CLImageFilter<TFilter>
{
public:
  ITK_DISALLOW_COPY_AND_MOVE(CLKernelImageFilter);

  /** ITK's openings and closings ask for one radius here, and their inner filters later ask for the second. */
  void
  GenerateInputRequestedRegion() override
  {
    TFilter::GenerateInputRequestedRegion();
    auto * input = const_cast<typename TFilter::InputImageType *>(this->GetInput());
    if (VAppliesTwice && input != nullptr)
    {
      auto region = input->GetRequestedRegion();
      region.PadByRadius(this->GetKernel().GetRadius());
      region.Crop(input->GetLargestPossibleRegion());
      input->SetRequestedRegion(region);
    }
  }

protected:
  CLKernelImageFilter() = default;
  ~CLKernelImageFilter() override = default;
};
} // namespace itk

#endif
