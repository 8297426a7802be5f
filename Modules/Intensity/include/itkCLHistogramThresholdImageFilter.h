#ifndef itkCLHistogramThresholdImageFilter_h
#define itkCLHistogramThresholdImageFilter_h

#include "itkCLImageFilter.h"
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
class ITK_TEMPLATE_EXPORT CLHistogramThresholdImageFilter : public CLImageFilter<TFilter>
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
    return { 35, 25, 0.4, 0.4 };
  }

  void
  GenerateDataOnDevice(itkcl::DeviceRun & run) final
  {
    const auto * const mask = this->GetMaskImage();
    const auto         fetchMask = [&](const itkcl::Region & part) {
      return mask == nullptr ? itkcl::DeviceImage() : run.Fetch(itkcl::ViewOf(*mask), part);
    };

    const itkcl::Region whole = itkcl::ToRegion(this->GetInput()->GetLargestPossibleRegion());
    m_DeviceThreshold =
      this->CalculateThreshold(run.GetQueue(), { run.Fetch(run.GetInput(), whole), fetchMask(whole) });

    const itkcl::ThresholdValues values{ itkcl::Scalar(NumericTraits<InputPixelType>::NonpositiveMin()),
                                         itkcl::Scalar(m_DeviceThreshold),
                                         itkcl::Scalar(this->GetInsideValue()),
                                         itkcl::Scalar(this->GetOutsideValue()) };
    const itkcl::HostImage       outputMask =
      mask != nullptr && this->GetMaskOutput() ? itkcl::ViewOf(*mask) : itkcl::HostImage();
    run.GenerateOutputFrom({ itkcl::Source::Around(run.GetInput()), itkcl::Source::Around(outputMask) },
                           [&](const auto & inputs, const auto & output, const auto & slab) {
                             itkcl::BinaryThreshold(run.GetQueue(), { inputs[0], inputs[1] }, output, slab, values);
                           });
  }

  void
  PrintSelf(std::ostream & os, Indent indent) const override
  {
    TFilter::PrintSelf(os, indent);
    os << indent << "Threshold (last run): " << +this->GetThreshold() << '\n';
  }

private:
  InputPixelType
  CalculateThreshold(itkcl::Queue & queue, const itkcl::Elements & input)
  {
    if constexpr (itkcl::IsScalar<InputPixelType>)
    {
      const itkcl::Scalar maskValue = input.second.buffer ? itkcl::Scalar(this->GetMaskValue()) : itkcl::Scalar();
      auto * const        calculator = this->GetModifiableCalculator();
      this->ConfigureCalculator();
      calculator->SetInput(itkcl::ComputeImageHistogram(
        queue, input, maskValue, this->GetNumberOfHistogramBins(), this->GetAutoMinimumMaximum()));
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
