#ifndef itkcl_tool_FilterSetting_h
#define itkcl_tool_FilterSetting_h

#include "itkImageSource.h"
#include "itkcl/Views.h"

#include <typeindex>

namespace itkcl::tool
{
/** The part of a filter's sample that depends on its types. */
struct FilterSetting
{
  std::type_index itkClass;
  const char *    text;
  double          tolerance; ///< For real results, as a share of their largest magnitude.

  /** Sets the input and the parameters of a filter of that class. */
  void (*apply)(itk::ProcessObject &);

  /** Its primary output. Empty for a sink. */
  HostImage (*view)(itk::ProcessObject &);

  /** The results that are in none of its outputs. */
  std::vector<long double> (*measure)(itk::ProcessObject &);
};

/** Generated from the filter list. */
std::vector<FilterSetting>
ListSettings();

/** What this thread adds to the width of a sample image, for tests of other sizes. */
std::size_t &
ExtraSampleWidth();

/** The same noise every time, from 0 to 100, which every type holds. */
void
FillWithNoise(const HostImage & image);

template <typename TImage>
typename TImage::Pointer
MakeSampleImage()
{
  // No axis is a multiple of a tile, and a simulator gets through the pixels in seconds.
  auto size = TImage::SizeType::Filled(5);
  size[0] = (TImage::ImageDimension == 2 ? 150 : 37) + ExtraSampleWidth();
  size[1] = 19;
  auto image = TImage::New();
  image->SetRegions(size);
  image->SetNumberOfComponentsPerPixel(TImage::ImageDimension); // For a VectorImage; others ignore it.
  image->Allocate();
  FillWithNoise(ComponentViewOf(*image));
  return image;
}

/** The results that are in no output of a filter. A family's header overloads this. */
inline std::vector<long double>
OtherResults(itk::ProcessObject &)
{
  return {};
}

template <typename TImage>
HostImage
ViewOfOutput(itk::ImageSource<TImage> & filter)
{
  return ComponentViewOf(*filter.GetOutput());
}

inline HostImage
ViewOfOutput(itk::ProcessObject &)
{
  return {};
}

template <typename... TFilters, typename TConfigure, typename TMeasure>
void
AddSettings(std::vector<FilterSetting> & settings,
            const char *                 text,
            double                       tolerance,
            TConfigure                   configure,
            TMeasure                     measure)
{
  [[maybe_unused]] const auto add = [&](auto * type) {
    using Filter = std::remove_pointer_t<decltype(type)>;
    // Function pointers, since each std::function of a lambda costs the compiler a class.
    static const TConfigure configureAny = configure;
    static const TMeasure   measureAny = measure;
    settings.push_back({ typeid(Filter),
                         text,
                         tolerance,
                         [](itk::ProcessObject & object) {
                           auto & filter = static_cast<Filter &>(object);
                           filter.SetInput(MakeSampleImage<typename Filter::InputImageType>());
                           configureAny(filter);
                         },
                         [](itk::ProcessObject & object) { return ViewOfOutput(static_cast<Filter &>(object)); },
                         [](itk::ProcessObject & object) { return measureAny(static_cast<Filter &>(object)); } });
  };
  (add(static_cast<TFilters *>(nullptr)), ...);
}
} // namespace itkcl::tool

#endif
