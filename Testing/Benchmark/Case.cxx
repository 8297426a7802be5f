#include "Case.h"

#include "itkcl/Catalog.h"

#include <numeric>
#include <regex>
#include <set>

namespace itkcl::bench
{
namespace
{
bool
IsReference(const Series & series)
{
  static const std::set<std::string> names{ "BinaryThreshold/float",
                                            "Statistics/float",
                                            "OtsuThreshold/float/bins=256",
                                            "DiscreteGaussian/float/sigma=2",
                                            "SmoothingRecursiveGaussian/float/sigma=8",
                                            "Mean/float/radius=2",
                                            "Median/int16/radius=1",
                                            "Median/int16/radius=2",
                                            "GradientMagnitude/float",
                                            "GradientAnisotropicDiffusion/float/steps=5",
                                            "MultiScaleHessianBasedMeasure/float/scales=1",
                                            "BinaryDilate/uint8/ball=5",
                                            "GrayscaleDilate/int16/ball=3",
                                            "GrayscaleDilate/int16/box=7",
                                            "BinaryFillhole/uint8/full=0",
                                            "ConnectedComponent/uint8/full=0",
                                            "LabelStatistics/float",
                                            "SignedMaurerDistanceMap/uint8",
                                            "Resample/float/order=1",
                                            "Resample/float/order=3",
                                            "DemonsRegistration/float/iterations=5",
                                            "N4BiasFieldCorrection/float/threshold=0",
                                            "Primitive/Reduce",
                                            "Primitive/ExclusiveScan",
                                            "Primitive/CompactHalf",
                                            "Primitive/Histogram256",
                                            "Primitive/SortKeys",
                                            "Primitive/SortPairs" };
  return names.count(series.name + series.parameter) != 0;
}

std::vector<Extent>
UsualSizesOf(const Series & series, bool referenceOnly)
{
  if (referenceOnly)
  {
    return { series.referenceSize };
  }
  return { { 256, 256, 1 }, { 4096, 4096, 1 }, { 64, 64, 64 }, { 301, 299, 157 }, series.referenceSize };
}
} // namespace

std::vector<Series> &
GetSeries()
{
  static std::vector<Series> all;
  return all;
}

std::string
NameOf(const Extent & size)
{
  return std::to_string(size[0]) + 'x' + std::to_string(size[1]) + (size[2] > 1 ? 'x' + std::to_string(size[2]) : "");
}

Extent
ParseSize(const std::string & name)
{
  std::smatch sides;
  if (!std::regex_match(name, sides, std::regex("([1-9][0-9]{0,5})x([1-9][0-9]{0,5})(?:x([1-9][0-9]{0,5}))?")))
  {
    throw std::runtime_error("\"" + name + "\" is not a size such as 256x256 or 64x64x64");
  }
  return { std::stoi(sides[1]), std::stoi(sides[2]), sides[3].matched ? std::stoi(sides[3]) : 1 };
}

std::vector<Case>
SelectCases(const std::string & filter, const std::vector<Extent> & sizes)
{
  const std::regex  pattern(filter);
  std::vector<Case> selected;
  for (std::size_t index = 0; index < GetSeries().size(); ++index)
  {
    const Series & series = GetSeries()[index];
    for (const Extent & size : sizes.empty() ? UsualSizesOf(series, filter.empty()) : sizes)
    {
      const std::string name = series.name + '/' + NameOf(size) + series.parameter;
      if ((size[2] > 1 ? 3 : 2) == series.dimension &&
          (filter.empty() ? IsReference(series) : std::regex_search(name, pattern)))
      {
        selected.push_back({ name, index, size });
      }
    }
  }
  if (selected.empty())
  {
    throw std::runtime_error("no case matches \"" + filter + "\"");
  }
  return selected;
}

void
RequireSeriesForEveryFilter()
{
  const auto nameIn = [](const std::string & filter, unsigned int dimension) {
    return filter + " in " + std::to_string(dimension) + "D\n";
  };
  std::set<std::string> missing;
  for (const Catalog::Entry & entry : Catalog::GetListed().GetEntries())
  {
    missing.insert(nameIn(entry.filter, entry.dimension));
  }
  for (const Series & series : GetSeries())
  {
    missing.erase(nameIn(series.name.substr(0, series.name.find('/')), series.dimension));
  }
  if (!missing.empty())
  {
    throw std::runtime_error(std::accumulate(missing.begin(), missing.end(), std::string("there is no case of\n")));
  }
}
} // namespace itkcl::bench
