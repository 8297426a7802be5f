#ifndef itkcl_test_TestCatalog_h
#define itkcl_test_TestCatalog_h

#include "itkcl/Catalog.h"
#include "itkcl/DeviceStage.h"

namespace itkcl::test
{
/** The listed filters, with their TEST_TYPES too. */
const Catalog &
GetCatalog();

/** The device filter that derives from TFilter. */
template <typename TFilter>
itk::SmartPointer<TFilter>
NewDeviceFilter()
{
  return static_cast<TFilter *>(GetCatalog().Find(typeid(TFilter)).createDeviceFilter().GetPointer());
}

/** TFilter::New(), without compiling TFilter again. */
template <typename TFilter>
itk::SmartPointer<TFilter>
NewItkFilter()
{
  return static_cast<TFilter *>(GetCatalog().Find(typeid(TFilter)).createItkFilter().GetPointer());
}

inline DeviceStage &
StageOf(itk::ProcessObject * filter)
{
  return dynamic_cast<DeviceStage &>(*filter);
}
} // namespace itkcl::test

#endif
