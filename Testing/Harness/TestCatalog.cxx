#include "TestCatalog.h"

namespace itkcl
{
/** Generated from Filters.cmake. */
void
AddRareTypes(Catalog & catalog);

const Catalog &
test::GetCatalog()
{
  static const Catalog catalog = [] {
    Catalog all = Catalog::GetListed();
    AddRareTypes(all);
    return all;
  }();
  return catalog;
}
} // namespace itkcl
