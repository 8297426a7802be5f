#ifndef itkcl_Catalog_h
#define itkcl_Catalog_h

#include "itkProcessObject.h"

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
  using Creator = itk::ProcessObject::Pointer (*)();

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

  /** The filters of Filters.cmake. */
  static const Catalog &
  GetListed();

  template <typename TDeviceFilter>
  void
  Add(const char * filter, const char * pixelTypes, unsigned int dimension, bool isNamedOnly)
  {
    using ItkFilter = typename TDeviceFilter::ITKFilterType;
    this->Add(
      { filter, pixelTypes, dimension, isNamedOnly, typeid(ItkFilter), Create<TDeviceFilter>, Create<ItkFilter> });
  }

  /** Throws itk::ExceptionObject if there is none. */
  const Entry &
  Find(std::type_index itkClass) const;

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

  void
  Add(Entry entry);

  std::vector<Entry> m_Entries;
};
} // namespace itkcl

#endif
