#ifndef itkCLMinimumMaximumImageFilter_h
#define itkCLMinimumMaximumImageFilter_h

#include "itkCLReductionSink.h"
#include "itkMinimumMaximumImageFilter.h"

namespace itk
{
/** \class CLMinimumMaximumImageFilter
 * \brief MinimumMaximumImageFilter on an OpenCL device.
 *
 * A NaN, which can spoil ITK's result, is skipped.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage>
class ITK_TEMPLATE_EXPORT CLMinimumMaximumImageFilter
  : public CLReductionSink<MinimumMaximumImageFilter<TInputImage>, itkcl::Extremes>
{
public:
  using Superclass = CLReductionSink<MinimumMaximumImageFilter<TInputImage>, itkcl::Extremes>;
  itkCLFilterMacro(CLMinimumMaximumImageFilter);

protected:
  CLMinimumMaximumImageFilter() = default;
  ~CLMinimumMaximumImageFilter() override = default;

  itkcl::Cost
  EstimateCost() const final
  {
    return { 4, 12 };
  }

  itkcl::Extremes
  ReducePiece(itkcl::DeviceRun & run) const final
  {
    return itkcl::ComputeExtremes(run, { run.GetInput() }, this->GetStreamedRegion());
  }

  void
  MergePieces(const std::vector<itkcl::Extremes> & pieces) final
  {
    for (const itkcl::Extremes & piece : pieces)
    {
      this->MergeExtremes(piece);
    }
  }
};
} // namespace itk

#endif
