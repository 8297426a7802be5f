#include "itkcl/Catalog.h"

#include <algorithm>

namespace itkcl
{
/** Generated from Filters.cmake. */
void
AddListedFilters(Catalog & catalog);

const Catalog &
Catalog::GetListed()
{
  // Never destroyed, since a filter may be made during exit.
  static const Catalog * const listed = [] {
    auto * const catalog = new Catalog;
    AddListedFilters(*catalog);
    return catalog;
  }();
  return *listed;
}

void
Catalog::Add(Entry entry)
{
  m_Entries.push_back(std::move(entry));
}

const Catalog::Entry &
Catalog::Find(std::type_index itkClass) const
{
  const auto found =
    std::find_if(m_Entries.begin(), m_Entries.end(), [&](const Entry & entry) { return entry.itkClass == itkClass; });
  if (found == m_Entries.end())
  {
    itkGenericExceptionMacro("itkcl: no device filter was compiled for " << itkClass.name());
  }
  return *found;
}
} // namespace itkcl
