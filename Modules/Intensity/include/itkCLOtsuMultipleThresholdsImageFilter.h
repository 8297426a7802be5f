#ifndef itkCLOtsuMultipleThresholdsImageFilter_h
#define itkCLOtsuMultipleThresholdsImageFilter_h

#include "itkCLOtsuMultipleThresholdsBase.h"
#include "itkCLPointwiseImageFilter.h"
#include "itkcl/ImageHistogram.h"

namespace itk
{
/** \class CLOtsuMultipleThresholdsImageFilter
 * \brief OtsuMultipleThresholdsImageFilter on an OpenCL device.
 *
 * It has the interface of ITK's filter, but is no subclass of it; see CLOtsuMultipleThresholdsBase.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage>
class ITK_TEMPLATE_EXPORT CLOtsuMultipleThresholdsImageFilter
  : public CLPointwiseImageFilter<CLOtsuMultipleThresholdsBase<TInputImage, TOutputImage>>
{
public:
  using Superclass = CLPointwiseImageFilter<CLOtsuMultipleThresholdsBase<TInputImage, TOutputImage>>;
  itkCLFilterMacro(CLOtsuMultipleThresholdsImageFilter);

protected:
  CLOtsuMultipleThresholdsImageFilter() = default;
  ~CLOtsuMultipleThresholdsImageFilter() override = default;

  /** ITK counts on one thread. */
  itkcl::Cost
  EstimateCost() const final
  {
    return { 70, 45, 0.6, 0.4, true };
  }

  void
  GenerateDataOnDevice(itkcl::DeviceRun & run) final
  {
    if (this->GetNumberOfThresholds() >= this->GetNumberOfHistogramBins())
    {
      throw itkcl::Unsupported("there are more classes than bins");
    }
    const itkcl::MaskedImage input{ run.GetInput() };
    const itkcl::Region &    whole = input.image.region;
    const auto               calculator = Superclass::OtsuCalculatorType::New();
    const auto               histogram =
      itkcl::ComputeImageHistogram(run, input, whole, this->FitBins(itkcl::ComputeExtremes(run, input, whole)));
    calculator->SetInputHistogram(histogram);
    this->Configure(*calculator);
    calculator->Compute();

    const auto & thresholds = calculator->GetOutput();
    const auto   count = static_cast<unsigned int>(thresholds.size());
    itkcl::GeneratePointwise(run,
                             itkcl::Formula::ThresholdLabels,
                             { input.image,
                               { itkcl::Operand::Kind::Table, thresholds.data(), count },
                               itkcl::Scalar(count),
                               itkcl::Scalar(this->GetLabelOffset()) });
    this->SetThresholds(thresholds);
  }

private:
  /** Unlike ImageToHistogramFilter, this filter of ITK's subtracts the extremes before it converts them. */
  itkcl::HistogramSettings
  FitBins(const itkcl::Extremes & extremes) const
  {
    using Pixel = typename TInputImage::PixelType;
    using Difference = std::conditional_t<std::is_integral_v<Pixel>, std::uint64_t, Pixel>;
    const auto range = static_cast<double>(extremes.maximum.As<Difference>() - extremes.minimum.As<Difference>());

    itkcl::HistogramSettings settings{ this->GetNumberOfHistogramBins(), false };
    settings.lower = extremes.minimum.As<double>();
    settings.upper =
      extremes.maximum.As<double>() + range / static_cast<double>(settings.binCount) / settings.marginalScale;
    return settings;
  }
};
} // namespace itk

#endif
