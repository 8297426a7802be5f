#ifndef itkcl_test_Parity_h
#define itkcl_test_Parity_h

#include "Devices.h"
#include "HasOutputImage.h"
#include "TestCatalog.h"
#include "TestImages.h"

/** \file
 * Compares a device filter with ITK's on seeded images. The device filter runs in device mode, twice, with guard zones;
 * ITK's own class runs with the mode off and must launch nothing. Some trials stream, or request an inner region.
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
};

/** Integers must be identical, and floats within 1e-6 of the largest finite magnitude in `expected`. */
testing::AssertionResult
SamePixels(const HostImage & actual, const HostImage & expected, const Region & part);

template <typename TImage>
testing::AssertionResult
SamePixels(const TImage * actual, const TImage * expected)
{
  return SamePixels(ViewOf(*actual), ViewOf(*expected), ToRegion(expected->GetBufferedRegion()));
}

/** The part of a filter's test that depends on its types. */
struct ParitySubject
{
  std::type_index itkClass;

  /** Sets the input and the parameters. Both filters get a Random in the same state. */
  std::function<void(itk::ProcessObject &, const Region &, Pattern, Random &)> setUp;

  /** Updates a part of the output and returns its buffer. A sink updates all, and returns an empty image. */
  std::function<HostImage(itk::ProcessObject &, const Region &)> update;

  /** Results other than pixels, which must agree to 1e-9 of their size. */
  std::function<std::vector<double>(itk::ProcessObject &)> measure;
};

testing::AssertionResult
CheckParity(const ParitySubject & subject, const ParityOptions & options);

/** `configure(TFilter &, Random &)` sets the parameters of a filter that has its input. */
template <typename TFilter, typename TConfigure>
testing::AssertionResult
MatchesItk(const TConfigure &    configure,
           const ParityOptions & options = {},
           std::vector<double> (*measure)(TFilter &) = nullptr)
{
  using Input = typename TFilter::InputImageType;
  const auto setUp = [&](itk::ProcessObject & filter, const Region & region, Pattern pattern, Random & random) {
    const auto input = MakeImage<Input>(region, pattern, random);
    RandomizeGeometry(*input, random);
    static_cast<TFilter &>(filter).SetInput(input);
    configure(static_cast<TFilter &>(filter), random);
  };
  const auto update = [](itk::ProcessObject & filter, [[maybe_unused]] const Region & part) {
    if constexpr (HasOutputImage<TFilter>)
    {
      auto & output = *static_cast<TFilter &>(filter).GetOutput();
      output.SetRequestedRegion(ToItkRegion<Input::ImageDimension>(part));
      output.Update();
      return ViewOf(output);
    }
    else
    {
      filter.Update();
      return HostImage{};
    }
  };
  const auto measureAny = [&](itk::ProcessObject & filter) {
    return measure == nullptr ? std::vector<double>() : measure(static_cast<TFilter &>(filter));
  };
  return CheckParity({ typeid(TFilter), setUp, update, measureAny }, options);
}
} // namespace itkcl::test

#endif
