#ifndef itkCLStatisticsImageFilter_h
#define itkCLStatisticsImageFilter_h

#include "itkCLImageSink.h"
#include "itkStatisticsImageFilter.h"
#include "itkcl/Statistics.h"

namespace itk
{
/** \class CLStatisticsImageFilter
 * \brief StatisticsImageFilter on an OpenCL device.
 *
 * For a constant image, rounding can make ITK's variance negative, depending on its threads. Here it is zero then.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage>
class ITK_TEMPLATE_EXPORT CLStatisticsImageFilter : public CLImageSink<StatisticsImageFilter<TInputImage>>
{
public:
  using Superclass = CLImageSink<StatisticsImageFilter<TInputImage>>;
  itkCLFilterMacro(CLStatisticsImageFilter);

  using typename Superclass::PixelType;
  using typename Superclass::RealType;

protected:
  CLStatisticsImageFilter() = default;
  ~CLStatisticsImageFilter() override = default;

  void
  BeforeStreamedGenerateData() final
  {
    Superclass::BeforeStreamedGenerateData();
    m_DevicePieces.clear();
  }

  itkcl::DeviceStage::Layouts
  GetLayouts() const final
  {
    return { false, true };
  }

  itkcl::Cost
  EstimateCost() const final
  {
    return { 6, 8 };
  }

  void
  GenerateDataOnDevice(itkcl::DeviceRun & run) final
  {
    m_DevicePieces.push_back(itkcl::ComputeStatistics(run, this->GetStreamedRegion()));
  }

  void
  AfterStreamedGenerateData() final
  {
    // This gives the results of the pieces that fell back, which are neutral if there were none.
    Superclass::AfterStreamedGenerateData();
    if (m_DevicePieces.empty())
    {
      return;
    }
    PixelType                      minimum = this->GetMinimum();
    PixelType                      maximum = this->GetMaximum();
    CompensatedSummation<RealType> sums = this->GetSum();
    CompensatedSummation<RealType> squares = this->GetSumOfSquares();
    for (const itkcl::Statistics & piece : m_DevicePieces)
    {
      minimum = std::min(minimum, piece.extremes.minimum.template As<PixelType>());
      maximum = std::max(maximum, piece.extremes.maximum.template As<PixelType>());
      sums += piece.sum;
      squares += piece.sumOfSquares;
    }

    const itkcl::MeanAndVariance moments(sums.GetSum(), squares.GetSum(), this->GetNumberOfStreamedPixels());
    this->SetMinimum(minimum);
    this->SetMaximum(maximum);
    this->SetMean(moments.mean);
    this->SetSigma(std::sqrt(moments.variance));
    this->SetVariance(moments.variance);
    this->SetSum(sums.GetSum());
    this->SetSumOfSquares(squares.GetSum());
  }

private:
  std::vector<itkcl::Statistics> m_DevicePieces;
};
} // namespace itk

#endif
