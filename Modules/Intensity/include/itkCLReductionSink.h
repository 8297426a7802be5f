#ifndef itkCLReductionSink_h
#define itkCLReductionSink_h

#include "itkCLImageSink.h"
#include "itkcl/Statistics.h"

namespace itk
{
/** \class CLReductionSink
 * \brief The base of the sinks that reduce each streamed piece to a TResult, on an OpenCL device.
 *
 * TSink has a minimum and a maximum among its results.
 *
 * \ingroup CLFilters
 */
template <typename TSink, typename TResult>
class ITK_TEMPLATE_EXPORT CLReductionSink : public CLImageSink<TSink>
{
public:
  ITK_DISALLOW_COPY_AND_MOVE(CLReductionSink);

protected:
  CLReductionSink() = default;
  ~CLReductionSink() override = default;

  virtual TResult
  ReducePiece(itkcl::DeviceRun & run) const = 0;

  /** Adds the device's pieces, of which there is at least one, to the results of those that fell back. */
  virtual void
  MergePieces(const std::vector<TResult> & pieces) = 0;

  void
  MergeExtremes(const itkcl::Extremes & piece)
  {
    this->SetMinimum(std::min(this->GetMinimum(), piece.minimum.As<typename TSink::PixelType>()));
    this->SetMaximum(std::max(this->GetMaximum(), piece.maximum.As<typename TSink::PixelType>()));
  }

  itkcl::DeviceStage::Layouts
  GetLayouts() const final
  {
    return { false, true };
  }

  void
  BeforeStreamedGenerateData() final
  {
    TSink::BeforeStreamedGenerateData();
    m_DevicePieces.clear();
  }

  void
  GenerateDataOnDevice(itkcl::DeviceRun & run) final
  {
    m_DevicePieces.push_back(this->ReducePiece(run));
  }

  void
  AfterStreamedGenerateData() final
  {
    // If no piece fell back, this leaves neutral results.
    TSink::AfterStreamedGenerateData();
    if (!m_DevicePieces.empty())
    {
      this->MergePieces(m_DevicePieces);
    }
  }

private:
  std::vector<TResult> m_DevicePieces;
};
} // namespace itk

#endif
