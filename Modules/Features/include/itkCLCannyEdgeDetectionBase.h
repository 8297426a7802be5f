#ifndef itkCLCannyEdgeDetectionBase_h
#define itkCLCannyEdgeDetectionBase_h

#include "itkCLStandInMacro.h"
#include "itkCannyEdgeDetectionImageFilter.h"
#include "itkProgressAccumulator.h"

namespace itk
{
/** \class CLCannyEdgeDetectionBase
 * \brief The interface of CannyEdgeDetectionImageFilter, in a class that can have subclasses.
 *
 * ITK's filter has a private destructor. This class runs it inside, on the whole image, and answers to its name.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage>
class ITK_TEMPLATE_EXPORT CLCannyEdgeDetectionBase : public ImageToImageFilter<TInputImage, TOutputImage>
{
public:
  using Superclass = ImageToImageFilter<TInputImage, TOutputImage>;
  itkCLStandInMacro(CLCannyEdgeDetectionBase, CannyEdgeDetectionImageFilter);

  static constexpr unsigned int ImageDimension = TInputImage::ImageDimension;
  using ArrayType = FixedArray<double, ImageDimension>;
  using OutputImagePixelType = typename TOutputImage::PixelType;

  /** The parameters are those of ITK's filter. */
  itkSetMacro(Variance, ArrayType);
  itkGetConstMacro(Variance, ArrayType);
  itkSetMacro(MaximumError, ArrayType);
  itkGetConstMacro(MaximumError, ArrayType);
  itkSetMacro(LowerThreshold, OutputImagePixelType);
  itkGetConstMacro(LowerThreshold, OutputImagePixelType);
  itkSetMacro(UpperThreshold, OutputImagePixelType);
  itkGetConstMacro(UpperThreshold, OutputImagePixelType);

  /** The same along every axis. */
  void
  SetVariance(double variance)
  {
    this->SetVariance(ArrayType::Filled(variance));
  }

  /** The same along every axis. */
  void
  SetMaximumError(double error)
  {
    this->SetMaximumError(ArrayType::Filled(error));
  }

  /** What the thresholds are applied to. Few programs read it, so updates fill it only once this has been called. A
   * first call that comes after an update repeats that update. */
  TOutputImage *
  GetNonMaximumSuppressionImage()
  {
    if (!m_Strengths)
    {
      m_Strengths = TOutputImage::New();
      if (m_HasRun)
      {
        this->Modified();
        this->Update();
      }
    }
    return m_Strengths;
  }

protected:
  CLCannyEdgeDetectionBase() = default;
  ~CLCannyEdgeDetectionBase() override = default;

  /** Each run calls this. Returns the suppression image, allocated, or null if nobody wants it. */
  TOutputImage *
  PrepareStrengths()
  {
    m_HasRun = true;
    if (m_Strengths)
    {
      m_Strengths->CopyInformation(this->GetOutput());
      m_Strengths->SetRegions(this->GetOutput()->GetLargestPossibleRegion());
      m_Strengths->Allocate();
      m_Strengths->Modified();
    }
    return m_Strengths;
  }

  void
  EnlargeOutputRequestedRegion(DataObject * output) override
  {
    output->SetRequestedRegionToLargestPossibleRegion();
  }

  void
  GenerateData() override
  {
    const auto input = TInputImage::New();
    input->Graft(this->GetInput());
    this->AllocateOutputs();

    const auto filter = CannyEdgeDetectionImageFilter<TInputImage, TOutputImage>::New();
    filter->SetInput(input);
    filter->SetVariance(m_Variance);
    filter->SetMaximumError(m_MaximumError);
    filter->SetLowerThreshold(m_LowerThreshold);
    filter->SetUpperThreshold(m_UpperThreshold);
    filter->SetNumberOfWorkUnits(this->GetNumberOfWorkUnits());
    const auto progress = ProgressAccumulator::New();
    progress->SetMiniPipelineFilter(this);
    progress->RegisterInternalFilter(filter, 1);
    filter->GraftOutput(this->GetOutput());
    filter->Update();
    this->GraftOutput(filter->GetOutput());
    if (TOutputImage * const strengths = this->PrepareStrengths())
    {
      strengths->Graft(filter->GetNonMaximumSuppressionImage());
    }
  }

  void
  PrintSelf(std::ostream & os, Indent indent) const override
  {
    Superclass::PrintSelf(os, indent);
    os << indent << "Variance: " << m_Variance << '\n';
    os << indent << "MaximumError: " << m_MaximumError << '\n';
    os << indent << "LowerThreshold: " << m_LowerThreshold << '\n';
    os << indent << "UpperThreshold: " << m_UpperThreshold << '\n';
  }

private:
  ArrayType            m_Variance{ ArrayType::Filled(0) };
  ArrayType            m_MaximumError{ ArrayType::Filled(0.01) };
  OutputImagePixelType m_LowerThreshold{};
  OutputImagePixelType m_UpperThreshold{};

  typename TOutputImage::Pointer m_Strengths;
  bool                           m_HasRun{};
};
} // namespace itk

#endif
