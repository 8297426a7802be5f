#ifndef itkCLMinimumMaximumImageFilter_h
#define itkCLMinimumMaximumImageFilter_h

#include "itkCLImageSink.h"
#include "itkMinimumMaximumImageFilter.h"
#include "itkcl/Statistics.h"

namespace itk
{
/** \class CLMinimumMaximumImageFilter
 * \brief MinimumMaximumImageFilter on an OpenCL device.
 *
 * A NaN, which can spoil ITK's result, is skipped.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage>
class ITK_TEMPLATE_EXPORT CLMinimumMaximumImageFilter : public CLImageSink<MinimumMaximumImageFilter<TInputImage>>
{
public:
  using Superclass = CLImageSink<MinimumMaximumImageFilter<TInputImage>>;
  itkCLFilterMacro(CLMinimumMaximumImageFilter);

  using typename Superclass::PixelType;

protected:
  CLMinimumMaximumImageFilter() = default;
  ~CLMinimumMaximumImageFilter() override = default;

  void
  BeforeStreamedGenerateData() final
  {
    Superclass::BeforeStreamedGenerateData();
    m_DevicePieces.clear();
  }

  itkcl::DeviceStage::Layouts
  GetLayouts() const final
  {
    return { false, true };
  }

  itkcl::Cost
  EstimateCost() const final
  {
    return { 1, 2 };
  }

  void
  GenerateDataOnDevice(itkcl::DeviceRun & run) final
  {
    m_DevicePieces.push_back(itkcl::ComputeExtremes(run, { run.GetInput() }, this->GetStreamedRegion()));
  }

  void
  AfterStreamedGenerateData() final
  {
    // This gives the results of the pieces that fell back, which are neutral if there were none.
    Superclass::AfterStreamedGenerateData();
    for (const itkcl::Extremes & piece : m_DevicePieces)
    {
      this->SetMinimum(std::min(this->GetMinimum(), piece.minimum.As<PixelType>()));
      this->SetMaximum(std::max(this->GetMaximum(), piece.maximum.As<PixelType>()));
    }
  }

private:
  std::vector<itkcl::Extremes> m_DevicePieces;
};
} // namespace itk

#endif
