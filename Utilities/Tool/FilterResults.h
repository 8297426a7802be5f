#ifndef itkcl_tool_FilterResults_h
#define itkcl_tool_FilterResults_h

#include "FilterSetting.h"
#include "itkcl/Catalog.h"

namespace itkcl::tool
{
/** The numbers in one output of a filter. */
struct Result
{
  std::vector<long double> values;
  bool                     isFloat{};
};

/** Of a filter that has run with this setting. */
std::vector<Result>
ReadResults(itk::ProcessObject & filter, const FilterSetting & setting);

/** Throws Error unless integers are identical, and floats within the setting's tolerance. */
void
RequireSame(const std::vector<Result> & actual, const std::vector<Result> & expected, const FilterSetting & setting);

/** Of a filter's entries, the first in 3D, if possible with CT's pixel type, or else float. */
bool
IsTypical(const Catalog::Entry & entry);
} // namespace itkcl::tool

#endif
