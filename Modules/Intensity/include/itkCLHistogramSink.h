#ifndef itkCLHistogramSink_h
#define itkCLHistogramSink_h

#include "itkCLImageSink.h"
#include "itkcl/ImageHistogram.h"

namespace itk
{
/** \class CLHistogramSink
 * \brief Runs TSink, an ImageToHistogramFilter, on an OpenCL device.
 *
 * A NaN is left out of the histogram's range, and like ITK's is counted in the middle bin.
 *
 * \ingroup CLFilters
 */
template <typename TSink>
class ITK_TEMPLATE_EXPORT CLHistogramSink : public CLImageSink<TSink>
{
public:
  ITK_DISALLOW_COPY_AND_MOVE(CLHistogramSink);

protected:
  CLHistogramSink() = default;
  ~CLHistogramSink() override = default;

  /** The pixels to count. */
  virtual itkcl::MaskedImage
  Select(const itkcl::HostImage & input) const
  {
    return { input };
  }

  itkcl::DeviceStage::Layouts
  GetLayouts() const final
  {
    return { false, true };
  }

  itkcl::Cost
  EstimateCost() const final
  {
    return { 70, 26, 0.4, 0.4 };
  }

  void
  GenerateDataOnDevice(itkcl::DeviceRun & run) final
  {
    if constexpr (std::is_same_v<typename TSink::HistogramMeasurementType, double>)
    {
      auto histogram =
        itkcl::ComputeImageHistogram(run, this->Select(run.GetInput()), this->GetStreamedRegion(), this->GetSettings());
      if (this->GetCurrentRequestNumber() <= 0)
      {
        // What ITK's code leaves after the first piece, for a later one that falls back.
        this->m_Minimum = histogram->GetHistogramMinFromIndex(histogram->GetIndex(0));
        this->m_Maximum = histogram->GetHistogramMaxFromIndex(histogram->GetIndex(histogram->Size() - 1));
        this->m_MergeHistogram = nullptr;
        this->GetOutput()->Graft(histogram);
      }
      this->ThreadedMergeHistogram(std::move(histogram));
    }
    else
    {
      throw itkcl::Unsupported("the histogram's measurements are not doubles");
    }
  }

private:
  itkcl::HistogramSettings
  GetSettings() const
  {
    const auto onlyElementOf = [](const auto & array) {
      if (array.Size() != 1)
      {
        throw itkcl::Unsupported("a parameter of the histogram does not have one component");
      }
      return array[0];
    };
    constexpr std::uint64_t  defaultBinCount = 256;
    itkcl::HistogramSettings settings{ this->GetHistogramSizeInput() ? onlyElementOf(this->GetHistogramSize())
                                                                     : defaultBinCount,
                                       this->GetAutoMinimumMaximumInput() && this->GetAutoMinimumMaximum() };
    if (settings.fitsRange)
    {
      settings.marginalScale = this->GetMarginalScale();
      return settings;
    }
    if (this->GetHistogramBinMinimumInput())
    {
      settings.lower = onlyElementOf(this->GetHistogramBinMinimum());
    }
    if (this->GetHistogramBinMaximumInput())
    {
      settings.upper = onlyElementOf(this->GetHistogramBinMaximum());
    }
    return settings;
  }
};
} // namespace itk

#endif
