#ifndef itkcl_tool_Neighborhood_h
#define itkcl_tool_Neighborhood_h

#include "FilterSetting.h"
#include "itkVotingBinaryHoleFillingImageFilter.h"

#include <numeric>

namespace itkcl::tool
{
/** Turns the noise into a mask, in which votes go either way. */
template <typename TFilter>
void
WithMask(TFilter & filter)
{
  const auto mask = MakeSampleImage<typename TFilter::InputImageType>();
  auto *     pixels = mask->GetBufferPointer();
  std::transform(pixels, pixels + mask->GetPixelContainer()->Size(), pixels, [](auto noise) { return noise > 50; });
  filter.SetInput(mask);
  filter.SetForegroundValue(1);
}

template <typename TFilter>
void
WithKernel(TFilter & filter)
{
  const auto kernel = TFilter::KernelImageType::New();
  kernel->SetRegions(TFilter::KernelSizeType::Filled(2));
  kernel->Allocate();
  FillWithNoise(ViewOf(*kernel));
  filter.SetKernelImage(kernel);
}

/** Along the last axis. */
template <typename TFilter>
void
WithOperator(TFilter & filter)
{
  typename TFilter::InputImageType::SizeType radius{};
  radius.back() = 2;
  typename TFilter::OutputNeighborhoodType weights;
  weights.SetRadius(radius);
  std::iota(weights.Begin(), weights.End(), -1);
  filter.SetOperator(weights);
}

template <typename TInputImage, typename TOutputImage>
std::vector<long double>
OtherResults(itk::VotingBinaryHoleFillingImageFilter<TInputImage, TOutputImage> & filter)
{
  return { static_cast<long double>(filter.GetNumberOfPixelsChanged()) };
}
} // namespace itkcl::tool

#endif
