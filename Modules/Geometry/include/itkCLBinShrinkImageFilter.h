#ifndef itkCLBinShrinkImageFilter_h
#define itkCLBinShrinkImageFilter_h

#include "itkBinShrinkImageFilter.h"
#include "itkCLImageFilter.h"
#include "itkcl/Shrink.h"

namespace itk
{
/** \class CLBinShrinkImageFilter
 * \brief BinShrinkImageFilter on an OpenCL device.
 *
 * ITK's rounding is undefined for a 32-bit mean of 2^30 or more. Here it is rounded like any other.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage>
class ITK_TEMPLATE_EXPORT CLBinShrinkImageFilter : public CLImageFilter<BinShrinkImageFilter<TInputImage, TOutputImage>>
{
public:
  using Superclass = CLImageFilter<BinShrinkImageFilter<TInputImage, TOutputImage>>;
  itkCLFilterMacro(CLBinShrinkImageFilter);

protected:
  CLBinShrinkImageFilter() = default;
  ~CLBinShrinkImageFilter() override = default;

  itkcl::DeviceStage::Layouts
  GetLayouts() const final
  {
    return { true };
  }

  itkcl::Cost
  EstimateCost() const final
  {
    return { 1.5, 10 };
  }

  void
  GenerateDataOnDevice(itkcl::DeviceRun & run) final
  {
    itkcl::BinShrink(
      run, itkcl::ToFactors(this->GetShrinkFactors()), std::is_integral_v<typename TOutputImage::PixelType>);
  }
};
} // namespace itk

#endif
