#ifndef itkcl_tool_Statistics_h
#define itkcl_tool_Statistics_h

#include "FilterSetting.h"
#include "itkMaskedImageToHistogramFilter.h"

namespace itkcl::tool
{
/** Some calculators reject a flat histogram. */
template <typename TImage>
typename TImage::Pointer
MakeImageWithTwoModes()
{
  auto              image = MakeSampleImage<TImage>();
  auto * const      pixels = image->GetBufferPointer();
  const std::size_t count = image->GetPixelContainer()->Size();
  for (std::size_t i = 0; i < count; ++i)
  {
    pixels[i] = (pixels[i] + pixels[(i + 1) % count]) / 4 + (i % 3 == 0 ? 60 : 0);
  }
  return image;
}

template <typename TFilter>
void
WithTwoModes(TFilter & filter)
{
  filter.SetInput(MakeImageWithTwoModes<typename TFilter::InputImageType>());
}

template <typename TFilter>
void
WithMask(TFilter & filter)
{
  const auto mask = MakeSampleImage<typename TFilter::MaskImageType>();
  std::fill_n(mask->GetBufferPointer(), mask->GetPixelContainer()->Size() / 2, filter.GetMaskValue());
  filter.SetMaskImage(mask);
}

template <typename TImage>
std::vector<long double>
OtherResults(itk::Statistics::ImageToHistogramFilter<TImage> & filter)
{
  std::vector<long double> counts(filter.GetOutput()->Size());
  for (std::size_t bin = 0; bin < counts.size(); ++bin)
  {
    counts[bin] = filter.GetOutput()->GetFrequency(bin);
  }
  return counts;
}
} // namespace itkcl::tool

#endif
