#ifndef itkCLSettings_h
#define itkCLSettings_h

#include "itkcl/Error.h"
#include "itkcl/GPUContextManager.h"
#include "itkcl/Profiler.h"
#include "itkcl/Report.h"
#include "itkcl/Settings.h"
#include "itkcl/Substitution.h"

#include <algorithm>
#include <array>

namespace itk
{
/** \class CLSettings
 * \brief Devices, settings and substitution for Python, since ITK wraps classes and not free functions.
 *
 * Each function passes on to its namesake in itkcl. The modes are "auto", "device" and "off", and the logs "off",
 * "runs" and "summary".
 */
class CLSettings
{
public:
  // clang-format off
  static void Enable() { itkcl::Enable(); }
  static void Disable() { itkcl::Disable(); }
  static bool IsEnabled() { return itkcl::IsEnabled(); }

  static std::string Report() { return itkcl::Report(); }
  static void ResetReport() { itkcl::ResetReport(); }

  /** The names of all usable devices, by index, and of the selected ones. */
  static std::vector<std::string> ListDevices() { return NamesOf(itkcl::ListDevices()); }
  static std::vector<std::string> GetDevices() { return NamesOf(itkcl::GPUContextManager::GetInstance()->GetDevices()); }
  static void SelectDevices(const std::string & text) { itkcl::GPUContextManager::GetInstance()->Select(text); }

  static std::string GetMode() { return Modes.at(static_cast<std::size_t>(itkcl::GetMode())); }
  static void SetMode(const std::string & mode) { itkcl::SetMode(Find<itkcl::Mode>(Modes, mode)); }

  static std::string GetLog() { return Logs.at(static_cast<std::size_t>(itkcl::GetLog())); }
  static void SetLog(const std::string & log) { itkcl::SetLog(Find<itkcl::Log>(Logs, log)); }

  static std::uint64_t GetMemoryLimit() { return itkcl::GetMemoryLimit(); }
  static void SetMemoryLimit(std::uint64_t bytes) { itkcl::SetMemoryLimit(bytes); }

  static std::string GetCacheDirectory() { return itkcl::GetCacheDirectory(); }
  static void SetCacheDirectory(const std::string & directory) { itkcl::SetCacheDirectory(directory); }

  static std::string GetProfile() { return itkcl::GetProfile(); }
  static void SetProfile(const std::string & path) { itkcl::SetProfile(path); }

  static bool GetKernelLog() { return itkcl::GetKernelLog(); }
  static void SetKernelLog(bool enabled) { itkcl::SetKernelLog(enabled); }

  static bool GetFastPaths() { return itkcl::GetFastPaths(); }
  static void SetFastPaths(bool enabled) { itkcl::SetFastPaths(enabled); }
  // clang-format on

private:
  /** In the order of the enumerations. */
  static constexpr std::array<const char *, 3> Modes{ "auto", "device", "off" };
  static constexpr std::array<const char *, 3> Logs{ "off", "runs", "summary" };

  template <typename TEnum>
  static TEnum
  Find(const std::array<const char *, 3> & words, const std::string & word)
  {
    const auto * const found = std::find(words.begin(), words.end(), word);
    if (found == words.end())
    {
      throw itkcl::SettingError("\"" + word + "\" is none of " + words[0] + ", " + words[1] + " and " + words[2]);
    }
    return static_cast<TEnum>(found - words.begin());
  }

  template <typename TDevices>
  static std::vector<std::string>
  NamesOf(const TDevices & devices)
  {
    std::vector<std::string> names;
    std::transform(devices.begin(), devices.end(), std::back_inserter(names), [](const auto & d) { return d.name; });
    return names;
  }
};
} // namespace itk

#endif
