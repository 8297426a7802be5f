#include "itkcl/Catalog.h"

#include "Families.h"
#include "itkcl/ProcessMutex.h"

#include <algorithm>
#include <dlfcn.h>
#include <unordered_map>

namespace itkcl
{
namespace
{
/** A family, whose library is loaded when it is first needed: all of them together would slow a program's start. */
class LazyFamily
{
public:
  explicit LazyFamily(Family family)
    : m_Family(std::move(family))
  {}

  bool
  HasClassEnding(std::string_view mangled) const
  {
    return std::any_of(m_Family.classes.begin(), m_Family.classes.end(), [&](std::string_view name) {
      return mangled.size() >= name.size() && mangled.substr(mangled.size() - name.size()) == name;
    });
  }

  void
  AddTo(Catalog & catalog) const
  {
    (m_Family.addTo != nullptr ? m_Family.addTo : this->Load())(catalog);
  }

  const Catalog::Entry *
  Find(std::string_view typeName)
  {
    std::unique_lock lock(GetProcessMutex());
    if (m_Entries.empty())
    {
      lock.unlock();
      Catalog catalog;
      this->AddTo(catalog);
      lock.lock();
      if (m_Entries.empty())
      {
        m_Catalog = std::move(catalog);
      }
      for (const Catalog::Entry & entry : m_Catalog.GetEntries())
      {
        m_Entries.emplace(entry.itkClass.name(), &entry);
      }
    }
    const auto found = m_Entries.find(typeName);
    return found == m_Entries.end() ? nullptr : found->second;
  }

private:
  /** From the folder of this library, and for good. */
  decltype(Family::addTo)
  Load() const
  {
    Dl_info self{};
    dladdr(reinterpret_cast<void *>(&ListFamilies), &self);
    std::string path = self.dli_fname;
    path = path.substr(0, path.rfind('/') + 1) + ITKCL_FAMILY_FOLDER "/" + m_Family.name + ".so";
    void * const library = dlopen(path.c_str(), RTLD_LAZY);
    void * const addTo =
      library == nullptr ? nullptr : dlsym(library, (std::string("itkclAdd") + m_Family.name).c_str());
    if (addTo == nullptr)
    {
      itkGenericExceptionMacro("itkcl: the installation is incomplete: " << dlerror());
    }
    return reinterpret_cast<decltype(Family::addTo)>(addTo);
  }

  Family m_Family;

  Catalog                                                      m_Catalog;
  std::unordered_map<std::string_view, const Catalog::Entry *> m_Entries;
};

/** Never destroyed, since a filter may be made during exit. */
std::vector<LazyFamily> &
GetFamilies()
{
  static auto * const families = [] {
    const std::vector<Family> listed = ListFamilies();
    return new std::vector<LazyFamily>(listed.begin(), listed.end());
  }();
  return *families;
}
} // namespace

const Catalog &
Catalog::GetListed()
{
  static const Catalog * const listed = [] {
    auto catalog = std::make_unique<Catalog>();
    for (const LazyFamily & family : GetFamilies())
    {
      family.AddTo(*catalog);
    }
    return catalog.release();
  }();
  return *listed;
}

const Catalog::Entry *
Catalog::FindListed(std::string_view typeName)
{
  // In a mangled name, "I" ends the name of a template and starts its arguments.
  constexpr std::string_view ending = "Filter";
  const std::size_t          end = typeName.find("FilterI");
  for (LazyFamily & family : GetFamilies())
  {
    if (end != std::string_view::npos && family.HasClassEnding(typeName.substr(0, end + ending.size())))
    {
      return family.Find(typeName);
    }
  }
  return nullptr;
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
