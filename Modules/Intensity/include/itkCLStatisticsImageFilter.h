#ifndef itkCLStatisticsImageFilter_h
#define itkCLStatisticsImageFilter_h

#include "itkCLReductionSink.h"
#include "itkStatisticsImageFilter.h"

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
class ITK_TEMPLATE_EXPORT CLStatisticsImageFilter
  : public CLReductionSink<StatisticsImageFilter<TInputImage>, itkcl::Statistics>
{
public:
  using Superclass = CLReductionSink<StatisticsImageFilter<TInputImage>, itkcl::Statistics>;
  itkCLFilterMacro(CLStatisticsImageFilter);

  using typename Superclass::RealType;

protected:
  CLStatisticsImageFilter() = default;
  ~CLStatisticsImageFilter() override = default;

  itkcl::Cost
  EstimateCost() const final
  {
    return { 8, 13 };
  }

  itkcl::Statistics
  ReducePiece(itkcl::DeviceRun & run) const final
  {
    return itkcl::ComputeStatistics(run, this->GetStreamedRegion());
  }

  void
  MergePieces(const std::vector<itkcl::Statistics> & pieces) final
  {
    CompensatedSummation<RealType> sums = this->GetSum();
    CompensatedSummation<RealType> squares = this->GetSumOfSquares();
    for (const itkcl::Statistics & piece : pieces)
    {
      this->MergeExtremes(piece.extremes);
      sums += piece.sum;
      squares += piece.sumOfSquares;
    }

    const itkcl::MeanAndVariance moments(sums.GetSum(), squares.GetSum(), this->GetNumberOfStreamedPixels());
    this->SetMean(moments.mean);
    this->SetSigma(std::sqrt(moments.variance));
    this->SetVariance(moments.variance);
    this->SetSum(sums.GetSum());
    this->SetSumOfSquares(squares.GetSum());
  }
};
} // namespace itk

#endif
