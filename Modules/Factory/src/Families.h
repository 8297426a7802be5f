#ifndef itkcl_Families_h
#define itkcl_Families_h

#include <string_view>
#include <vector>

namespace itkcl
{
class Catalog;

/** One file of the filter list. */
struct Family
{
  const char * name;

  /** The names of its ITK classes, as they stand in a mangled name: "17MedianImageFilter". */
  std::vector<std::string_view> classes;

  /** Null where the family is a library of its own. */
  void (*addTo)(Catalog &);
};

/** Generated from the filter list. */
std::vector<Family>
ListFamilies();
} // namespace itkcl

#endif
