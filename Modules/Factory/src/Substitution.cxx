#include "itkcl/Substitution.h"

#include "itkObjectFactoryBase.h"
#include "itkVersion.h"
#include "itkcl/Catalog.h"
#include "itkcl/DeviceStage.h"
#include "itkcl/Report.h"

#include <algorithm>
#include <cctype>
#include <mutex>

namespace itkcl
{
namespace
{
std::atomic<bool> enabled{ false };

/** ITK asks it for every object that a program makes, so a class that is no filter is turned away at once. */
class SubstitutionFactory : public itk::ObjectFactoryBase
{
public:
  /** Never destroyed: ITK's list may outlive this library's statics. */
  static SubstitutionFactory *
  GetInstance()
  {
    static auto * const instance = new SubstitutionFactory;
    return instance;
  }

  itkOverrideGetNameOfClassMacro(SubstitutionFactory);

  const char *
  GetITKSourceVersion() const override
  {
    return ITK_SOURCE_VERSION;
  }

  const char *
  GetDescription() const override
  {
    return "ITKCL: ITK's filters on an OpenCL device";
  }

protected:
  itk::LightObject::Pointer
  CreateObject(const char * typeName) override
  {
    if (!enabled || !IsItkFilter(typeName))
    {
      return nullptr;
    }
    const Catalog::Entry * const entry = Catalog::FindListed(typeName);
    if (entry == nullptr || entry->isNamedOnly)
    {
      RecordMissingClass(typeName);
      return nullptr;
    }
    const itk::ProcessObject::Pointer filter = entry->createDeviceFilter();
    dynamic_cast<DeviceStage &>(*filter).MakeSubstitute(enabled);
    return filter.GetPointer();
  }

private:
  SubstitutionFactory() = default;

  /** In a mangled name, "FilterI" ends the name of a template and starts its arguments. Ours start with CL. */
  static bool
  IsItkFilter(std::string_view typeName)
  {
    constexpr std::string_view space = "N3itk";
    if (typeName.substr(0, space.size()) != space)
    {
      return false;
    }
    const std::size_t end = typeName.find("FilterI");
    const std::size_t mark = typeName.substr(0, end).find("CL");
    return end != std::string_view::npos && (mark == std::string_view::npos || std::isdigit(typeName[mark - 1]) == 0);
  }
};
} // namespace

void
Enable()
{
  static std::mutex      mutex;
  const std::scoped_lock lock(mutex);
  // The plug-in may have registered it already, and a program may have unregistered all factories since.
  const std::list<itk::ObjectFactoryBase *> registered = itk::ObjectFactoryBase::GetRegisteredFactories();
  if (std::find(registered.begin(), registered.end(), SubstitutionFactory::GetInstance()) == registered.end())
  {
    itk::ObjectFactoryBase::RegisterFactory(SubstitutionFactory::GetInstance());
  }
  enabled = true;
}

void
Disable()
{
  enabled = false;
}

bool
IsEnabled()
{
  return enabled;
}
} // namespace itkcl

/** The plug-in's way in. ITK registers the factory itself. */
extern "C" itk::ObjectFactoryBase *
itkclLoadFactory()
{
  itkcl::enabled = true;
  return itkcl::SubstitutionFactory::GetInstance();
}
