#ifndef itkCLLabelStatisticsImageFilter_h
#define itkCLLabelStatisticsImageFilter_h

#include "itkCLImageSink.h"
#include "itkCLLabelStatisticsBase.h"

namespace itk
{
/** \class CLLabelStatisticsImageFilter
 * \brief LabelStatisticsImageFilter on an OpenCL device, with centroids and physical sizes.
 *
 * It is no subclass of ITK's filter; CLLabelStatisticsBase says why, and has the getters.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TLabelImage>
class ITK_TEMPLATE_EXPORT CLLabelStatisticsImageFilter
  : public CLImageSink<CLLabelStatisticsBase<TInputImage, TLabelImage>>
{
public:
  using Superclass = CLImageSink<CLLabelStatisticsBase<TInputImage, TLabelImage>>;
  itkCLFilterMacro(CLLabelStatisticsImageFilter);

protected:
  CLLabelStatisticsImageFilter() = default;
  ~CLLabelStatisticsImageFilter() override = default;

  void
  GenerateDataOnDevice(itkcl::DeviceRun & run) final
  {
    itkcl::Queue &           queue = run.GetQueue();
    const itkcl::DeviceImage values = run.Fetch(run.GetInput(), this->GetStreamedRegion());
    const itkcl::DeviceImage labelImage = run.Fetch(itkcl::ViewOf(*this->GetLabelInput()), values.region);
    const auto [labels, totals] = itkcl::ComputeLabelStatistics(
      queue, values, labelImage, itkcl::ToRegion(this->GetInput()->GetLargestPossibleRegion()));
    this->AddResults(
      values.region,
      itkcl::DownloadTable<typename Superclass::ValidLabelValuesContainerType>(queue, labels.buffer, labels.count),
      itkcl::DownloadTable<itkcl::LabelTable>(queue, totals, labels.count));
  }
};
} // namespace itk

#endif
