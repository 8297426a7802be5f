#ifndef itkcl_tool_FilterSetting_h
#define itkcl_tool_FilterSetting_h

#include "itkProcessObject.h"
#include "itkcl/Views.h"

#include <typeindex>

namespace itkcl::tool
{
/** The part of a filter's sample that depends on its types. */
struct FilterSetting
{
  std::type_index itkClass;
  const char *    text;

  /** Sets the input and the parameters of a filter of that class. */
  std::function<void(itk::ProcessObject &)> apply;

  /** The results that are in none of its outputs, if there are such. */
  std::function<std::vector<long double>(itk::ProcessObject &)> measure{};
};

/** Generated from Filters.cmake. */
std::vector<FilterSetting>
ListSettings();

/** The same noise every time, from 0 to 100, which every type holds. */
void
FillWithNoise(const HostImage & image);

template <typename TImage>
typename TImage::Pointer
MakeSampleImage()
{
  // No axis is a multiple of a tile, and a simulator gets through the pixels in seconds.
  auto size = TImage::SizeType::Filled(5);
  size[0] = TImage::ImageDimension == 2 ? 150 : 37;
  size[1] = 19;
  auto image = TImage::New();
  image->SetRegions(size);
  image->Allocate();
  FillWithNoise(ViewOf(*image));
  return image;
}

template <typename TFilter, typename = void>
constexpr bool HasLabelInput = false;
template <typename TFilter>
constexpr bool HasLabelInput<TFilter, std::void_t<decltype(&TFilter::SetLabelInput)>> = true;

template <typename TFilter>
std::vector<long double>
MeasureLabels(itk::ProcessObject & object)
{
  const auto &             filter = static_cast<TFilter &>(object);
  std::vector<long double> results;
  for (const auto label : filter.GetValidLabelValues())
  {
    results.insert(
      results.end(),
      { filter.GetMean(label), filter.GetSigma(label), filter.GetMaximum(label), filter.GetCentroid(label)[1] });
  }
  return results;
}

template <typename TFilter>
void
AddSetting(std::vector<FilterSetting> & settings, const char * text, void (*configure)(TFilter &))
{
  settings.push_back({ typeid(TFilter), text, [configure](itk::ProcessObject & object) {
                        auto & filter = static_cast<TFilter &>(object);
                        filter.SetInput(MakeSampleImage<typename TFilter::InputImageType>());
                        if constexpr (HasLabelInput<TFilter>)
                        {
                          filter.SetLabelInput(MakeSampleImage<typename TFilter::LabelImageType>());
                        }
                        configure(filter);
                      } });
  if constexpr (HasLabelInput<TFilter>)
  {
    settings.back().measure = MeasureLabels<TFilter>;
  }
}
} // namespace itkcl::tool

#endif
