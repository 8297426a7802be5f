#ifndef itkCLOtsuMultipleThresholdsBase_h
#define itkCLOtsuMultipleThresholdsBase_h

#include "itkCLStandInMacro.h"
#include "itkOtsuMultipleThresholdsImageFilter.h"
#include "itkProgressAccumulator.h"

namespace itk
{
/** \class CLOtsuMultipleThresholdsBase
 * \brief The interface of OtsuMultipleThresholdsImageFilter, with thresholds that a subclass can set.
 *
 * ITK's filter keeps them private behind a getter that is not virtual, so a pointer to it would show none of a
 * subclass's. This class runs ITK's filter inside, and answers to its name.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage>
class ITK_TEMPLATE_EXPORT CLOtsuMultipleThresholdsBase : public ImageToImageFilter<TInputImage, TOutputImage>
{
public:
  using Superclass = ImageToImageFilter<TInputImage, TOutputImage>;
  itkCLStandInMacro(CLOtsuMultipleThresholdsBase, OtsuMultipleThresholdsImageFilter);

  using InputPixelType = typename TInputImage::PixelType;
  using OutputPixelType = typename TOutputImage::PixelType;
  using OtsuCalculatorType = OtsuMultipleThresholdsCalculator<Statistics::Histogram<double>>;
  using ThresholdVectorType = typename OtsuCalculatorType::OutputType;

  /** The parameters are those of ITK's filter. */
  itkSetClampMacro(NumberOfHistogramBins, SizeValueType, 1, NumericTraits<SizeValueType>::max());
  itkGetConstMacro(NumberOfHistogramBins, SizeValueType);
  itkSetClampMacro(NumberOfThresholds, SizeValueType, 1, NumericTraits<SizeValueType>::max());
  itkGetConstMacro(NumberOfThresholds, SizeValueType);
  itkSetClampMacro(LabelOffset, OutputPixelType, OutputPixelType{}, NumericTraits<OutputPixelType>::max());
  itkGetConstMacro(LabelOffset, OutputPixelType);
  itkSetMacro(ValleyEmphasis, bool);
  itkGetConstReferenceMacro(ValleyEmphasis, bool);
  itkBooleanMacro(ValleyEmphasis);
  itkSetMacro(ReturnBinMidpoint, bool);
  itkGetConstReferenceMacro(ReturnBinMidpoint, bool);
  itkBooleanMacro(ReturnBinMidpoint);

  /** Those of the last update, ascending. */
  const ThresholdVectorType &
  GetThresholds() const
  {
    return m_Thresholds;
  }

protected:
  CLOtsuMultipleThresholdsBase() = default;
  ~CLOtsuMultipleThresholdsBase() override = default;

  void
  GenerateInputRequestedRegion() override
  {
    const_cast<TInputImage *>(this->GetInput())->SetRequestedRegionToLargestPossibleRegion();
  }

  void
  GenerateData() override
  {
    const auto input = TInputImage::New();
    input->Graft(this->GetInput());

    const auto filter = OtsuMultipleThresholdsImageFilter<TInputImage, TOutputImage>::New();
    filter->SetInput(input);
    filter->SetNumberOfHistogramBins(m_NumberOfHistogramBins);
    filter->SetLabelOffset(m_LabelOffset);
    this->Configure(*filter);
    const auto progress = ProgressAccumulator::New();
    progress->SetMiniPipelineFilter(this);
    progress->RegisterInternalFilter(filter, 1);
    filter->GraftOutput(this->GetOutput());
    filter->Update();
    this->GraftOutput(filter->GetOutput());
    this->SetThresholds(filter->GetThresholds());
  }

  /** Passes on the parameters that ITK's filter shares with its calculator. */
  template <typename TFilterOrCalculator>
  void
  Configure(TFilterOrCalculator & other) const
  {
    other.SetNumberOfThresholds(m_NumberOfThresholds);
    other.SetValleyEmphasis(m_ValleyEmphasis);
    other.SetReturnBinMidpoint(m_ReturnBinMidpoint);
  }

  void
  SetThresholds(const ThresholdVectorType & thresholds)
  {
    m_Thresholds = thresholds;
  }

  void
  PrintSelf(std::ostream & os, Indent indent) const override
  {
    Superclass::PrintSelf(os, indent);
    os << indent << "NumberOfHistogramBins: " << m_NumberOfHistogramBins << '\n';
    os << indent << "NumberOfThresholds: " << m_NumberOfThresholds << '\n';
    os << indent << "LabelOffset: " << +m_LabelOffset << '\n';
    os << indent << "ValleyEmphasis: " << m_ValleyEmphasis << '\n';
    os << indent << "ReturnBinMidpoint: " << m_ReturnBinMidpoint << '\n';
    for (const double threshold : m_Thresholds)
    {
      os << indent << "Threshold: " << threshold << '\n';
    }
  }

private:
  SizeValueType   m_NumberOfHistogramBins{ 128 };
  SizeValueType   m_NumberOfThresholds{ 1 };
  OutputPixelType m_LabelOffset{};
  bool            m_ValleyEmphasis{};
#if defined(ITKV4_COMPATIBILITY)
  bool m_ReturnBinMidpoint{ true };
#else
  bool m_ReturnBinMidpoint{};
#endif
  ThresholdVectorType m_Thresholds;
};
} // namespace itk

#endif
