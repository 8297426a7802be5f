#ifndef itkcl_tool_Labeling_h
#define itkcl_tool_Labeling_h

#include "FilterSetting.h"
#include "itkCLLabelStatisticsBase.h"

namespace itkcl::tool
{
template <typename TFilter>
void
WithLabels(TFilter & filter)
{
  filter.SetLabelInput(MakeSampleImage<typename TFilter::LabelImageType>());
}

template <typename TInputImage, typename TLabelImage>
std::vector<long double>
OtherResults(itk::CLLabelStatisticsBase<TInputImage, TLabelImage> & filter)
{
  std::vector<long double> results;
  for (const auto label : filter.GetValidLabelValues())
  {
    results.insert(
      results.end(),
      { filter.GetMean(label), filter.GetSigma(label), filter.GetMaximum(label), filter.GetCentroid(label)[1] });
  }
  return results;
}
} // namespace itkcl::tool

#endif
