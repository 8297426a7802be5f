#include "TestCatalog.h"

namespace itkcl
{
/** Generated from the filter list. */
void
AddTestTypes(Catalog & catalog);

const Catalog &
test::GetCatalog()
{
  static const Catalog catalog = [] {
    Catalog all = Catalog::GetListed();
    AddTestTypes(all);
    return all;
  }();
  return catalog;
}
} // namespace itkcl
