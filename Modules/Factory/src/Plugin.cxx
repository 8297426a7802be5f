// What ITK_AUTOLOAD_PATH loads. It links no ITK, because loading ours beside another could crash the program before
// any check had run. It loads libITKCL only once the program's ITK has proved to be the one that was built against.

#include "itkConfigure.h"

#include <algorithm>
#include <array>
#include <cstdio>
#include <dlfcn.h>
#include <execinfo.h>
#include <string>

namespace
{
using Loader = void * (*)();

Dl_info
LibraryOf(const void * address)
{
  Dl_info library{};
  dladdr(address, &library);
  return library;
}

/** A process may hold several ITKs, as Python does with two packages; the one that matters is calling us. */
bool
IsCallingUs(const void * function)
{
  std::array<void *, 32> frames{};
  const int              count = backtrace(frames.data(), frames.size());
  return std::any_of(frames.begin(), frames.begin() + count, [base = LibraryOf(function).dli_fbase](void * frame) {
    return LibraryOf(frame).dli_fbase == base;
  });
}

/** Empty if the program's ITK is ours. */
std::string
FindMismatch(void * common)
{
  void * const getVersion = common == nullptr ? nullptr : dlsym(common, "_ZN3itk7Version13GetITKVersionEv");
  if (getVersion == nullptr || !IsCallingUs(getVersion))
  {
    return "another release, or links its ITK statically";
  }
  if (const std::string version = reinterpret_cast<const char * (*)()>(getVersion)(); version != ITKCL_ITK_VERSION)
  {
    return "ITK " + version;
  }
  // ITK_LEGACY_REMOVE takes this function away, and with it moves virtual functions that we call.
  const bool hasLegacy = dlsym(common, "_ZN3itk17MultiThreaderBase29GetGlobalDefaultUseThreadPoolEv") != nullptr;
#ifdef ITK_LEGACY_REMOVE
  return hasLegacy ? "one built without ITK_LEGACY_REMOVE" : "";
#else
  return hasLegacy ? "" : "one built with ITK_LEGACY_REMOVE";
#endif
}
} // namespace

extern "C"
{
  /** Gives itkLoad its address when ITK looks it up. ITK cannot take a null factory, but it passes over a library
   * whose itkLoad is null, which is how the plug-in refuses. */
  [[gnu::visibility("hidden")]] Loader
  ResolveItkLoad()
  {
    const std::string mismatch = FindMismatch(dlopen(ITKCL_ITK_COMMON, RTLD_LAZY | RTLD_NOLOAD));
    if (!mismatch.empty())
    {
      std::fprintf(stderr,
                   "itkcl: not loaded: the plug-in is for the shared libraries of ITK %s, and this program uses %s\n",
                   ITKCL_ITK_VERSION,
                   mismatch.c_str());
      return nullptr;
    }
    void * const library = dlopen(ITKCL_LIBRARY, RTLD_LAZY);
    if (library == nullptr)
    {
      std::fprintf(stderr, "itkcl: not loaded: %s\n", dlerror());
      return nullptr;
    }
    return reinterpret_cast<Loader>(dlsym(library, "itkclLoadFactory"));
  }

  [[gnu::ifunc("ResolveItkLoad")]] void *
  itkLoad();
}
