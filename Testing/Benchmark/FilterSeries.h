#ifndef itkcl_bench_FilterSeries_h
#define itkcl_bench_FilterSeries_h

#include "../Harness/OutputImageOf.h"
#include "Case.h"
#include "Given.h"

#include <typeindex>

/** \file
 * What the files *Cases.cxx are written with. This adds the median of two radii, in 2D and 3D, for three pixel types:
 *
 *     Add<itk::MedianImageFilter, T, T>(Usual, { "radius", { 1, 2 } }, [](auto & f, Given & g) { f.SetRadius(g.value);
 * })
 */

namespace itkcl::bench
{
/** A parameter, with a series for each value, and what the filter's input holds. */
struct Axis
{
  const char *        name{};
  std::vector<double> values{ 0 };
  Content             content{ Content::Tissue };
  Extent              referenceSize{ ReferenceSize };
};

/** For a filter without a parameter. */
Axis
On(Content content);

/** The part of a series that depends on the filter's class. */
struct FilterAccess
{
  std::type_index                                    itkClass;
  ScalarType                                         type;
  std::function<void(itk::ProcessObject &, Given &)> setUp;
  HostImage (*viewOutput)(itk::ProcessObject &); ///< Gives an empty image for a sink.
};

/** Adds nothing for a class that the filter list lacks. */
void
AddSeries(const FilterAccess & access, const Axis & axis);

template <typename TImage>
HostImage
ViewOutput([[maybe_unused]] itk::ProcessObject & filter)
{
  if constexpr (!std::is_void_v<TImage>)
  {
    return ComponentViewOf(static_cast<TImage &>(*filter.GetIndexedOutputs()[0]));
  }
  return {};
}

/** The terms for a filter's template arguments, as in the filter list. T is an image of the series' pixel type, any
 * number type is an image of that, and Field<T> or Field<double> one of vectors. */
struct T;
template <typename TComponent>
struct Field;

template <typename TTerm, typename TPixel, unsigned int VDimension>
struct Argument
{
  using Type = itk::Image<std::conditional_t<std::is_same_v<TTerm, T>, TPixel, TTerm>, VDimension>;
};

template <typename TComponent, typename TPixel, unsigned int VDimension>
struct Argument<Field<TComponent>, TPixel, VDimension>
{
  using Component = typename Argument<TComponent, TPixel, VDimension>::Type::PixelType;
  using Type = itk::Image<itk::Vector<Component, VDimension>, VDimension>;
};

template <typename... TPixels>
struct Pixels
{};
constexpr Pixels<std::uint8_t, std::int16_t, float> Usual;
constexpr Pixels<std::uint8_t, std::int16_t>        Integers;
constexpr Pixels<float, double>                     Reals;
constexpr Pixels<std::uint8_t>                      Bytes;
constexpr Pixels<std::int16_t>                      Shorts;
constexpr Pixels<float>                             Floats;

struct KeepDefaults
{
  void
  operator()(itk::ProcessObject &, Given &) const
  {}
};

/** For one class. `configure(filter, given)` sets the parameters, and any input but the first. Returns true, so that it
 * can initialize a constant. */
template <typename TFilter, typename TPixel, typename TConfigure>
bool
AddClass(const Axis & axis, const TConfigure & configure)
{
  const auto setUp = [configure, content = axis.content](itk::ProcessObject & filter, Given & given) {
    if (content != Content::None)
    {
      static_cast<TFilter &>(filter).SetInput(given(content));
    }
    configure(static_cast<TFilter &>(filter), given);
  };
  AddSeries({ typeid(TFilter), ScalarTypeOf<TPixel>(), setUp, ViewOutput<test::OutputImageOf<TFilter>> }, axis);
  return true;
}

template <template <typename...> typename TFilter, typename TPixel, unsigned int VDimension, typename... TTerms>
struct ClassOf
{
  using Type = TFilter<typename Argument<TTerms, TPixel, VDimension>::Type...>;
};

/** For each of the pixel types, in one dimension. */
template <unsigned int VDimension,
          template <typename...> typename TFilter,
          typename... TTerms,
          typename... TPixels,
          typename TConfigure = KeepDefaults>
bool
AddIn(Pixels<TPixels...>, const Axis & axis = {}, const TConfigure & configure = {})
{
  return (AddClass<typename ClassOf<TFilter, TPixels, VDimension, TTerms...>::Type, TPixels>(axis, configure) && ...);
}

/** In two dimensions and in three. */
template <template <typename...> typename TFilter,
          typename... TTerms,
          typename... TPixels,
          typename TConfigure = KeepDefaults>
bool
Add(Pixels<TPixels...> pixels, const Axis & axis = {}, const TConfigure & configure = {})
{
  return AddIn<2, TFilter, TTerms...>(pixels, axis, configure) && AddIn<3, TFilter, TTerms...>(pixels, axis, configure);
}

// What several families set.
constexpr auto SetRadius = [](auto & filter, Given & given) { filter.SetRadius(given.value); };
constexpr auto SetSigma = [](auto & filter, Given & given) { filter.SetSigma(given.value); };
constexpr auto SetFullyConnected = [](auto & filter, Given & given) { filter.SetFullyConnected(given.value != 0); };
} // namespace itkcl::bench

#endif
