#ifndef itkCLHistogramThresholdImageFilter_h
#define itkCLHistogramThresholdImageFilter_h

#include "itkCLPointwiseImageFilter.h"
#include "itkcl/BinaryThreshold.h"
#include "itkcl/ImageHistogram.h"

namespace itk
{
/** \class CLHistogramThresholdImageFilter
 * \brief Runs TFilter, a HistogramThresholdImageFilter, on an OpenCL device.
 *
 * The device counts and thresholds; the filter's own calculator chooses the threshold in between.
 * A NaN is left out of the histogram's range, and like ITK's is counted in the middle bin.
 *
 * \ingroup CLFilters
 */
template <typename TFilter>
class ITK_TEMPLATE_EXPORT CLHistogramThresholdImageFilter : public CLPointwiseImageFilter<TFilter>
{
public:
  ITK_DISALLOW_COPY_AND_MOVE(CLHistogramThresholdImageFilter);

  using typename TFilter::InputPixelType;

  InputPixelType
  GetThreshold() const override
  {
    return this->RanOnDevice() ? m_DeviceThreshold : TFilter::GetThreshold();
  }

protected:
  CLHistogramThresholdImageFilter() = default;
  ~CLHistogramThresholdImageFilter() override = default;

  /** Hands the filter's parameters to its calculator, where ITK's filter does so in GenerateData(). */
  virtual void
  ConfigureCalculator()
  {}

  itkcl::Cost
  EstimateCost() const final
  {
    return { 75, 40, 0.4, 0.4 };
  }

  void
  GenerateDataOnDevice(itkcl::DeviceRun & run) final
  {
    const auto &       input = *this->GetInput();
    itkcl::MaskedImage counted{ run.GetInput() };
    if (const auto * const mask = this->GetMaskImage())
    {
      counted.maskValue = itkcl::Scalar(this->GetMaskValue());
      counted.mask = itkcl::ViewBeside(*mask, input);
    }
    m_DeviceThreshold =
      this->CalculateThreshold(run, counted, itkcl::RegionOf(input, input.GetLargestPossibleRegion()));

    const itkcl::ThresholdValues values{ itkcl::Scalar(NumericTraits<InputPixelType>::NonpositiveMin()),
                                         itkcl::Scalar(m_DeviceThreshold),
                                         itkcl::Scalar(this->GetInsideValue()),
                                         itkcl::Scalar(this->GetOutsideValue()) };
    itkcl::GenerateBinaryThreshold(run, values, this->GetMaskOutput() ? counted.mask : itkcl::HostImage());
  }

  void
  PrintSelf(std::ostream & os, Indent indent) const override
  {
    TFilter::PrintSelf(os, indent);
    os << indent << "Threshold (last run): " << +this->GetThreshold() << '\n';
  }

private:
  InputPixelType
  CalculateThreshold(itkcl::DeviceRun & run, const itkcl::MaskedImage & input, const itkcl::Region & whole)
  {
    if constexpr (itkcl::IsScalar<InputPixelType>)
    {
      auto * const calculator = this->GetModifiableCalculator();
      this->ConfigureCalculator();
      calculator->SetInput(itkcl::ComputeImageHistogram(
        run, input, whole, { this->GetNumberOfHistogramBins(), this->GetAutoMinimumMaximum() }));
      calculator->Update();
      calculator->SetInput(nullptr);
      return calculator->GetThreshold();
    }
    else
    {
      throw itkcl::Unsupported("the pixel type is not a scalar");
    }
  }

  InputPixelType m_DeviceThreshold{};
};
} // namespace itk

#endif
