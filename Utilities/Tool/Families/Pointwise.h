#ifndef itkcl_tool_Pointwise_h
#define itkcl_tool_Pointwise_h

#include "FilterSetting.h"

namespace itkcl::tool
{
/** The noise of the first image, backwards. */
template <typename TFilter>
void
WithSecond(TFilter & filter)
{
  const auto second = MakeSampleImage<typename TFilter::Input2ImageType>();
  std::reverse(second->GetBufferPointer(), second->GetBufferPointer() + second->GetPixelContainer()->Size());
  filter.SetInput2(second);
}

/** From 1 to 5, whose exponentials and logarithms are finite. */
template <typename TFilter>
void
WithSmallInput(TFilter & filter)
{
  const auto   input = MakeSampleImage<typename TFilter::InputImageType>();
  auto * const pixels = input->GetBufferPointer();
  std::transform(
    pixels, pixels + input->GetPixelContainer()->Size(), pixels, [](auto pixel) { return 1 + pixel / 25; });
  filter.SetInput(input);
}
} // namespace itkcl::tool

#endif
