// Just enough of an ITK, built with ITK_LEGACY_REMOVE, to look for a plug-in's entry point.

#include <cstdio>
#include <dlfcn.h>

namespace itk
{
struct Version
{
  static const char *
  GetITKVersion();
};

const char *
Version::GetITKVersion()
{
  return VERSION;
}

void
LoadPlugin(const char * path)
{
  void * const plugin = dlopen(path, RTLD_LAZY);
  if (plugin == nullptr || dlsym(plugin, "itkLoad") != nullptr)
  {
    std::puts("The plug-in did not open, or did not refuse.");
  }
}
} // namespace itk
