#ifndef itkCLImageSink_h
#define itkCLImageSink_h

#include "itkCLMacro.h"
#include "itkcl/DeviceStage.h"
#include "itkcl/Views.h"

namespace itk
{
/** \class CLImageSink
 * \brief Runs TSink, an ImageSink of ITK's, on an OpenCL device.
 *
 * A subclass implements GenerateDataOnDevice() for one streamed piece. Any piece may fall back to TSink's code, so the
 * subclass merges the two in AfterStreamedGenerateData().
 *
 * \ingroup CLFilters
 */
template <typename TSink>
class ITK_TEMPLATE_EXPORT CLImageSink
  : public TSink
  , public itkcl::DeviceStage
{
public:
  ITK_DISALLOW_COPY_AND_MOVE(CLImageSink);

  /** The class that this one can stand in for. */
  using ITKFilterType = TSink;

  /** Updates as TSink does, and asks the device filter before it for a device copy of the input. */
  void
  UpdateOutputData(DataObject * output) final
  {
    UpdateWithHandover(*this, [&] { TSink::UpdateOutputData(output); });
  }

protected:
  CLImageSink() = default;
  ~CLImageSink() override = default;

  void
  GenerateNthInputRequestedRegion(unsigned int piece) final
  {
    TSink::GenerateNthInputRequestedRegion(piece);
    m_Piece = this->GetInput()->GetRequestedRegion();
    m_NumberOfStreamedPixels = (piece == 0 ? 0 : m_NumberOfStreamedPixels) + m_Piece.GetNumberOfPixels();
  }

  void
  StreamedGenerateData(unsigned int piece) final
  {
    this->Execute(
      *this,
      TSink::GetNameOfClass(),
      [this] {
        using InputType = typename TSink::InputImageType;
        this->RequireLayouts({ !itkcl::IsScalarImage<InputType>, InputType::ImageDimension > itkcl::AxisCount });
        return Images{
          &typeid(TSink), this->GetInput(), itkcl::ComponentViewOf(*this->GetInput()), m_Piece.GetNumberOfPixels()
        };
      },
      [&] { TSink::StreamedGenerateData(piece); });
  }

  /** The piece of the input that is being streamed. */
  itkcl::Region
  GetStreamedRegion() const
  {
    return itkcl::RegionOf(*this->GetInput(), m_Piece);
  }

  /** In all the pieces so far, wherever they ran. */
  SizeValueType
  GetNumberOfStreamedPixels() const
  {
    return m_NumberOfStreamedPixels;
  }

private:
  SizeValueType m_NumberOfStreamedPixels{};

  /** The input's requested region will not do: its source may enlarge that. */
  typename TSink::InputImageRegionType m_Piece{};
};
} // namespace itk

#endif
