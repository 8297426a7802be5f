#ifndef itkcl_tool_BiasCorrection_h
#define itkcl_tool_BiasCorrection_h

#include "FilterSetting.h"

namespace itkcl::tool
{
template <typename TFilter>
void
WithTwoLevels(TFilter & filter)
{
  filter.SetNumberOfFittingLevels(2);
  filter.SetMaximumNumberOfIterations(typename TFilter::VariableSizeArrayType(2, 1U));
}

/** The first pixel also becomes the darkest, for which the histogram's range takes kernels of its own. */
template <typename TFilter>
void
WithConfidence(TFilter & filter)
{
  const auto input = MakeSampleImage<typename TFilter::InputImageType>();
  std::for_each_n(input->GetBufferPointer(), input->GetPixelContainer()->Size(), [](auto & pixel) { pixel += 101; });
  input->GetBufferPointer()[0] = 100;
  filter.SetInput(input);
  filter.SetConfidenceImage(MakeSampleImage<typename TFilter::RealImageType>());
}

template <typename TFilter>
void
WithLargerGrid(TFilter & filter)
{
  auto size = TFilter::SizeType::Filled(9);
  size[0] = 41;
  filter.SetSize(size);
}
} // namespace itkcl::tool

#endif
