#ifndef itkcl_test_Parity_h
#define itkcl_test_Parity_h

#include "Devices.h"
#include "OutputImageOf.h"
#include "TestCatalog.h"
#include "TestImages.h"

/** \file
 * Compares a device filter with ITK's on seeded images. The device filter runs in device mode, twice, with guard zones;
 * ITK's own class runs with the mode off and must launch nothing. Some trials stream, or request an inner region,
 * and some run the device filter a third time, in small pieces.
 */

namespace itkcl::test
{
struct ParityOptions
{
  int                  trials = 4;
  std::int64_t         mostPixels = 40000;
  std::vector<Pattern> patterns{ Pattern::Noise, Pattern::Patches };
  bool                 streams = true;
  Region               region{}; ///< If empty, each trial picks one.

  /** For real pixels, as a share of the largest. Only an iterative filter, which states a measured bound, changes it.
   */
  double tolerance = 1e-6;
  double measureTolerance = 1e-9; ///< Likewise, as a share of each result.
};

/** Integers must be identical, and floats within 1e-6 of the largest finite magnitude in `expected`. */
testing::AssertionResult
SamePixels(const HostImage & actual, const HostImage & expected, const Region & part);

template <typename TImage>
testing::AssertionResult
SamePixels(const TImage * actual, const TImage * expected)
{
  return SamePixels(ComponentViewOf(*actual), ComponentViewOf(*expected), ComponentViewOf(*expected).region);
}

/** The part of a filter's test that depends on its types. */
struct ParitySubject
{
  std::type_index itkClass;

  /** Sets the input and the parameters. Every filter gets a Random in the same state. */
  std::function<void(itk::ProcessObject &, const Region &, Pattern, Random &)> setUp;

  /** The output's largest possible region. Empty for a sink, and in four dimensions. */
  Region (*getWholeOutput)(itk::ProcessObject &);

  /** Updates a part of the output, or all for an empty one, and returns its buffer, which a sink lacks. */
  HostImage (*update)(itk::ProcessObject &, const Region &);

  /** Results other than pixels. */
  std::function<std::vector<double>(itk::ProcessObject &)> measure;
};

testing::AssertionResult
CheckParity(const ParitySubject & subject, const ParityOptions & options);

template <typename TImage>
Region
GetWholeOutput(itk::ProcessObject & filter)
{
  if constexpr (!std::is_void_v<TImage>)
  {
    filter.UpdateOutputInformation();
    const TImage & output = *static_cast<itk::ImageSource<TImage> &>(filter).GetOutput();
    return TImage::ImageDimension > AxisCount ? Region() : ToRegion(output.GetLargestPossibleRegion());
  }
  return {};
}

template <typename TImage>
HostImage
UpdatePart(itk::ProcessObject & filter, [[maybe_unused]] const Region & part)
{
  if constexpr (!std::is_void_v<TImage>)
  {
    TImage & output = *static_cast<itk::ImageSource<TImage> &>(filter).GetOutput();
    if (part.Count() != 0)
    {
      output.SetRequestedRegion(ToItkRegion<TImage::ImageDimension>(part));
    }
    output.Update();
    return ComponentViewOf(output);
  }
  filter.Update();
  return {};
}

/** `setUp(TFilter &, const Region &, Pattern, Random &)` makes the inputs too. For filters without a plain SetInput().
 */
template <typename TFilter, typename TSetUp>
testing::AssertionResult
MatchesItkWith(const TSetUp &        setUp,
               const ParityOptions & options = {},
               std::vector<double> (*measure)(TFilter &) = nullptr)
{
  const auto setUpAny = [&](itk::ProcessObject & filter, const Region & region, Pattern pattern, Random & random) {
    setUp(static_cast<TFilter &>(filter), region, pattern, random);
  };
  const auto measureAny = [measure](itk::ProcessObject & filter) {
    return measure == nullptr ? std::vector<double>() : measure(static_cast<TFilter &>(filter));
  };
  using Output = OutputImageOf<TFilter>;
  return CheckParity({ typeid(TFilter), setUpAny, GetWholeOutput<Output>, UpdatePart<Output>, measureAny }, options);
}

/** `configure(TFilter &, Random &)` sets the parameters of a filter that has its input. */
template <typename TFilter, typename TConfigure>
testing::AssertionResult
MatchesItk(const TConfigure &    configure,
           const ParityOptions & options = {},
           std::vector<double> (*measure)(TFilter &) = nullptr)
{
  const auto setUp = [&](TFilter & filter, const Region & region, Pattern pattern, Random & random) {
    const auto input = MakeImage<typename TFilter::InputImageType>(region, pattern, random);
    RandomizeGeometry(*input, random);
    filter.SetInput(input);
    configure(filter, random);
  };
  return MatchesItkWith<TFilter>(setUp, options, measure);
}
} // namespace itkcl::test

#endif
