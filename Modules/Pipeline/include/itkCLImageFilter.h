#ifndef itkCLImageFilter_h
#define itkCLImageFilter_h

#include "itkCLMacro.h"
#include "itkcl/AllocateUntouched.h"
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

  /** The class that this one can stand in for. */
  using ITKFilterType = TFilter;

  /** Updates as TFilter does, and asks the device filter before it for a device copy of the input. */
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

  /** Names the primary input. A filter overrides this if that need not be GetInput(). */
  virtual Images
  Prepare()
  {
    if (TFilter::OutputImageType::ImageDimension != TFilter::InputImageType::ImageDimension)
    {
      throw itkcl::Unsupported("the input and the output differ in dimension");
    }
    return this->PrepareFor(*this->GetInput());
  }

  /** Allocates the outputs, for a run with this primary input. */
  template <typename TImage>
  Images
  PrepareFor(const TImage & input)
  {
    using OutputType = typename TFilter::OutputImageType;
    this->RequireLayouts({ !itkcl::IsScalarImage<TImage> || !itkcl::IsScalarImage<OutputType>,
                           std::max(TImage::ImageDimension, OutputType::ImageDimension) > itkcl::AxisCount });
    Images images{
      &typeid(TFilter), &input, itkcl::ComponentViewOf(input), input.GetRequestedRegion().GetNumberOfPixels()
    };

    // Memory that is never touched costs nothing, so even an output that stays on the device is allocated.
    OutputType & output = *this->GetOutput();
    if constexpr (itkcl::IsDenseImage<OutputType> &&
                  !std::is_trivially_default_constructible_v<typename OutputType::InternalPixelType>)
    {
      itkcl::AllocateUntouched(output);
    }
    this->AllocateOutputs();
    images.output = itkcl::ComponentViewOf(output);
    if constexpr (itkcl::IsDenseImage<OutputType>)
    {
      images.ownedContainer =
        output.GetPixelContainer()->GetContainerManageMemory() ? output.GetPixelContainer() : nullptr;
    }
    return images;
  }
};
} // namespace itk

#endif
