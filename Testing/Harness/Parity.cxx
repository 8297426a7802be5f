#include "Parity.h"

#include "Rounds.h"
#include "itkcl/Channels.h"
#include "itkcl/Settings.h"

#include <cmath>

namespace itkcl::test
{
namespace
{
std::string
Describe(const Extent & extent)
{
  return "(" + std::to_string(extent[0]) + ", " + std::to_string(extent[1]) + ", " + std::to_string(extent[2]) + ")";
}

template <typename T>
bool
Agree(T actual, T expected, double tolerance)
{
  if constexpr (std::is_floating_point_v<T>)
  {
    return actual == expected || std::abs(actual - expected) <= tolerance ||
           (std::isnan(actual) && std::isnan(expected));
  }
  return actual == expected;
}

template <typename T>
testing::AssertionResult
Compare(const HostImage & actual, const HostImage & expected, const Region & part, double relativeTolerance)
{
  const auto * const actualPixels = static_cast<const T *>(actual.pixels);
  const auto * const expectedPixels = static_cast<const T *>(expected.pixels);
  double             largest = 0;
  std::for_each_n(expectedPixels, expected.region.Count(), [&](T pixel) {
    const double magnitude = std::abs(static_cast<double>(pixel));
    largest = std::isfinite(magnitude) ? std::max(largest, magnitude) : largest;
  });

  for (std::int64_t row = 0; row < part.size[1] * part.size[2]; ++row)
  {
    Extent    index{ part.index[0], part.index[1] + row % part.size[1], part.index[2] + row / part.size[1] };
    const T * a = actualPixels + actual.region.BeginOf({ index, {} });
    const T * e = expectedPixels + expected.region.BeginOf({ index, {} });
    for (; index[0] < part.index[0] + part.size[0]; ++index[0], ++a, ++e)
    {
      if (!Agree(*a, *e, relativeTolerance * largest))
      {
        return testing::AssertionFailure() << "pixel " << Describe(index) << " is " << +*a << ", not " << +*e;
      }
    }
  }
  return testing::AssertionSuccess();
}

testing::AssertionResult
CompareImages(const HostImage & actual, const HostImage & expected, const Region & part, double relativeTolerance)
{
  if (actual.type != expected.type || actual.components != expected.components || !actual.region.Contains(part) ||
      !expected.region.Contains(part))
  {
    return testing::AssertionFailure() << "an image has the wrong type, or does not hold the region";
  }
  return VisitType(actual.type, [&](auto zero) {
    return Compare<decltype(zero)>(
      AsScalars(actual), AsScalars(expected), AsScalars(part, actual.components), relativeTolerance);
  });
}

/** The whole region; up to three slabs of it; or one inner box. */
std::vector<Region>
ChooseRequests(const Region & whole, unsigned int dimension, int kind, Random & random)
{
  if (kind == 1)
  {
    const unsigned int  axis = dimension - 1;
    const std::int64_t  thickness = DivideRoundingUp(whole.size[axis], 3);
    std::vector<Region> slabs;
    Region              slab = whole;
    for (slab.size[axis] = thickness; slab.Cropped(whole).Count() != 0; slab.index[axis] += thickness)
    {
      slabs.push_back(slab.Cropped(whole));
    }
    return slabs;
  }
  Region box = whole;
  for (unsigned int axis = 0; kind == 2 && axis < dimension; ++axis)
  {
    box.size[axis] = random.Integer((whole.size[axis] + 1) / 2, whole.size[axis]);
    box.index[axis] += random.Integer(0, whole.size[axis] - box.size[axis]);
  }
  return { box };
}

struct Outcome
{
  HostImage           image;
  std::vector<double> measures;
  bool                launched;
};

Outcome
Run(const ParitySubject & subject, itk::ProcessObject & filter, Mode mode, const Region & request)
{
  const ScopedMode    scope(mode);
  const std::uint64_t launches = TheQueue().GetCounters().launches;
  const HostImage     image = subject.update(filter, request);
  return { image, subject.measure(filter), TheQueue().GetCounters().launches != launches };
}

testing::AssertionResult
CompareOutcomes(const Outcome & actual, const Outcome & expected, const Region & request, const ParityOptions & options)
{
  if (actual.measures.size() != expected.measures.size())
  {
    return testing::AssertionFailure() << actual.measures.size() << " results, not " << expected.measures.size();
  }
  for (std::size_t i = 0; i < expected.measures.size(); ++i)
  {
    const double size = std::isinf(expected.measures[i]) ? 0 : std::abs(expected.measures[i]);
    if (!Agree(actual.measures[i], expected.measures[i], options.measureTolerance * size))
    {
      return testing::AssertionFailure() << "result " << i << " is " << actual.measures[i] << ", not "
                                         << expected.measures[i];
    }
  }
  return expected.image.pixels == nullptr
           ? testing::AssertionSuccess()
           : CompareImages(
               actual.image, expected.image, request.Count() != 0 ? request : expected.image.region, options.tolerance);
}

testing::AssertionResult
RunTrial(const ParitySubject & subject, const Catalog::Entry & entry, const ParityOptions & options, int trial)
{
  Random       random(std::hash<std::string>{}(entry.filter + entry.pixelTypes) + 1000ULL * entry.dimension + trial);
  const Region region =
    options.region.Count() != 0 ? options.region : RandomRegion(entry.dimension, options.mostPixels, random);
  const Pattern pattern = options.patterns[trial % options.patterns.size()];

  const auto setUp = [&](Catalog::Creator create) {
    itk::ProcessObject::Pointer filter = create();
    Random                      same = random;
    subject.setUp(*filter, region, pattern, same);
    return filter;
  };
  const auto oracle = setUp(entry.createItkFilter);
  const auto first = setUp(entry.createDeviceFilter);
  const auto second = setUp(entry.createDeviceFilter);
  const auto inPieces = trial % 4 == 0 ? setUp(entry.createDeviceFilter) : nullptr;

  ParityOptions exactly;
  exactly.tolerance = exactly.measureTolerance = 0;
  const Region whole = subject.getWholeOutput(*oracle);
  const int    kind = options.streams && whole.Count() != 0 ? trial % 3 : 0;
  for (const Region & request : ChooseRequests(whole, whole.size[2] > 1 ? 3 : 2, kind, random))
  {
    const Outcome expected = Run(subject, *oracle, Mode::Off, request);
    const Outcome actual = Run(subject, *first, Mode::Device, request);
    const Outcome repeated = Run(subject, *second, Mode::Device, request);
    auto          result = CompareOutcomes(actual, expected, request, options);
    if (result)
    {
      result = CompareOutcomes(repeated, actual, request, exactly) << " as in the run before";
    }
    if (result && inPieces)
    {
      const DeviceRun::ScopedLargestPiece scope(std::max(request.Count(), region.Count()) / random.Integer(3, 6) + 1);
      result = CompareOutcomes(Run(subject, *inPieces, Mode::Device, request), expected, request, options)
               << " in pieces";
    }
    // A filter that made its whole output for an earlier request has nothing to do for this one.
    if (expected.launched || !StageOf(first).RanOnDevice() || (!actual.launched && request.index == whole.index))
    {
      result = testing::AssertionFailure() << "the device did not run, or ran for the oracle";
    }
    if (!result)
    {
      return result << ", in a request of " << Describe(request.size) << " from an image of " << Describe(region.size);
    }
  }
  return testing::AssertionSuccess();
}
} // namespace

testing::AssertionResult
SamePixels(const HostImage & actual, const HostImage & expected, const Region & part)
{
  return CompareImages(actual, expected, part, 1e-6);
}

testing::AssertionResult
CheckParity(const ParitySubject & subject, const ParityOptions & options)
{
  const Catalog::Entry & entry = GetCatalog().Find(subject.itkClass);
  const GuardedScope     guarded;
  for (int trial = 0; trial < options.trials * GetRounds(); ++trial)
  {
    CountCase();
    if (auto result = RunTrial(subject, entry, options, trial); !result)
    {
      return result << "; trial " << trial << " of " << entry.filter << '<' << entry.pixelTypes << "> in "
                    << entry.dimension << 'D';
    }
  }
  return testing::AssertionSuccess();
}
} // namespace itkcl::test
