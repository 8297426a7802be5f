#ifndef itkCLImageFilter_h
#define itkCLImageFilter_h

#include "itkCLMacro.h"
#include "itkcl/DeviceStage.h"
#include "itkcl/Views.h"

namespace itk
{
/** \class CLImageFilter
 * \brief Runs TFilter, an image-to-image filter of ITK's, on an OpenCL device.
 *
 * A subclass implements GenerateDataOnDevice(). Every parameter, the region logic and the fallback are TFilter's own.
 *
 * \ingroup CLFilters
 */
template <typename TFilter>
class ITK_TEMPLATE_EXPORT CLImageFilter
  : public TFilter
  , public itkcl::DeviceStage
{
public:
  ITK_DISALLOW_COPY_AND_MOVE(CLImageFilter);

  using ITKFilterType = TFilter;

  void
  UpdateOutputData(DataObject * output) final
  {
    UpdateWithHandover(*this, [&] { TFilter::UpdateOutputData(output); });
  }

protected:
  CLImageFilter() = default;
  ~CLImageFilter() override = default;

  void
  GenerateData() final
  {
    try
    {
      this->Execute(
        *this, TFilter::GetNameOfClass(), [this] { return this->Prepare(); }, [this] { TFilter::GenerateData(); });
    }
    catch (...)
    {
      // Half-written pixels must not pass for a result.
      this->GetOutput()->ReleaseData();
      throw;
    }
  }

private:
  Images
  Prepare()
  {
    using OutputType = typename TFilter::OutputImageType;
    Images images{ &typeid(TFilter),
                   itkcl::ViewOf(*this->GetInput()),
                   this->GetInput()->GetRequestedRegion().GetNumberOfPixels() };
    if (OutputType::ImageDimension != TFilter::InputImageType::ImageDimension)
    {
      throw itkcl::Unsupported("the input and the output differ in dimension");
    }
    // Memory that is never touched costs nothing, so even an output that stays on the device is allocated.
    this->AllocateOutputs();
    OutputType & output = *this->GetOutput();
    images.output = itkcl::ViewOf(output);
    if constexpr (itkcl::IsScalarImage<OutputType>)
    {
      images.ownedContainer =
        output.GetPixelContainer()->GetContainerManageMemory() ? output.GetPixelContainer() : nullptr;
    }
    return images;
  }
};
} // namespace itk

#endif
