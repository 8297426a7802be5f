#ifndef itkcl_Catalog_h
#define itkcl_Catalog_h

#include "itkProcessObject.h"

#include <string_view>
#include <typeindex>

namespace itkcl
{
/** Compiled device filters, found by the ITK class that each derives from.
 *
 * A filter takes seconds to compile for each type. Code that gets it from here uses it through ITK's class, and
 * compiles none of it.
 */
class Catalog
{
public:
  /** Makes a new filter. */
  using Creator = itk::ProcessObject::Pointer (*)();

  /** One filter with one set of template arguments. */
  struct Entry
  {
    std::string     filter;     ///< "Median"
    std::string     pixelTypes; ///< "int16,int16"
    unsigned int    dimension;
    bool            isNamedOnly; ///< It cannot pass for ITK's class, so it is not substituted.
    std::type_index itkClass;
    Creator         createDeviceFilter;
    Creator         createItkFilter;
  };

  /** All the filters of the list. This and FindListed() throw itk::ExceptionObject if a library does not load. */
  static const Catalog &
  GetListed();

  /** The listed filter for the ITK class with this typeid's name, or null. Loads at most that filter's family. */
  static const Entry *
  FindListed(std::string_view typeName);

  /** Compiles TDeviceFilter, and adds its entry. */
  template <typename TDeviceFilter>
  void
  Add(const char * filter, const char * pixelTypes, unsigned int dimension, bool isNamedOnly)
  {
    using ItkFilter = typename TDeviceFilter::ITKFilterType;
    m_Entries.push_back(
      { filter, pixelTypes, dimension, isNamedOnly, typeid(ItkFilter), Create<TDeviceFilter>, Create<ItkFilter> });
  }

  /** Throws itk::ExceptionObject if there is none. */
  const Entry &
  Find(std::type_index itkClass) const;

  /** In the order of their addition. */
  const std::vector<Entry> &
  GetEntries() const
  {
    return m_Entries;
  }

private:
  template <typename TFilter>
  static itk::ProcessObject::Pointer
  Create()
  {
    return TFilter::New().GetPointer();
  }

  std::vector<Entry> m_Entries;
};
} // namespace itkcl

#endif
