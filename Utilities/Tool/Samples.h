#ifndef itkcl_tool_Samples_h
#define itkcl_tool_Samples_h

#include <functional>
#include <string>
#include <vector>

namespace itkcl::tool
{
/** A small job for the selected device. The quick samples between them launch every kernel; the rest add types. */
struct Sample
{
  std::string name;
  bool        isQuick;

  /** Throws Unsupported if the device lacks what it needs. If `verifies`, also throws for a wrong result. */
  std::function<void(bool verifies)> run;
};

/** For each entry of the catalog, one for each of its SAMPLES in the filter list. ITK's filter is the oracle. */
std::vector<Sample>
ListFilterSamples();

/** The standard library is the oracle. */
std::vector<Sample>
ListPrimitiveSamples();

inline std::vector<Sample>
ListSamples(bool quickOnly)
{
  std::vector<Sample> samples;
  for (const auto list : { ListPrimitiveSamples, ListFilterSamples })
  {
    for (Sample & sample : list())
    {
      if (sample.isQuick || !quickOnly)
      {
        samples.push_back(std::move(sample));
      }
    }
  }
  return samples;
}
} // namespace itkcl::tool

#endif
