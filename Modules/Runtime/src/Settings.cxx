#include "itkcl/Settings.h"

#include "Text.h"
#include "itkcl/Error.h"
#include "itkcl/ProcessMutex.h"

#include <cmath>
#include <functional>
#include <map>
#include <sstream>
#include <utility>

namespace itkcl
{
namespace
{
/** A value that comes from an environment variable until it is set. */
template <typename T>
class Setting
{
public:
  using Parser = std::function<std::optional<T>(const std::string &)>;

  Setting(const char * variable, const char * expected, Parser parse)
    : m_Variable(variable)
    , m_Expected(expected)
    , m_Parse(std::move(parse))
  {}

  T
  Get()
  {
    const std::scoped_lock lock(GetProcessMutex());
    if (!m_Value)
    {
      m_Value = m_Parse(ReadVariable(m_Variable));
    }
    if (!m_Value)
    {
      throw SettingError(std::string(m_Variable) + " is \"" + ReadVariable(m_Variable) + "\", but must be " +
                         m_Expected);
    }
    return *m_Value;
  }

  void
  Set(const T & value)
  {
    const std::scoped_lock lock(GetProcessMutex());
    m_Value = value;
  }

private:
  const char *     m_Variable;
  const char *     m_Expected;
  Parser           m_Parse;
  std::optional<T> m_Value;
};

template <typename T>
typename Setting<T>::Parser
OneOf(std::map<std::string, T> words)
{
  return [words = std::move(words)](const std::string & text) -> std::optional<T> {
    const auto found = words.find(LowerCase(Trimmed(text)));
    return found == words.end() ? std::nullopt : std::optional(found->second);
  };
}

Setting<bool>
Switch(const char * variable, bool byDefault)
{
  return { variable, "0 or 1", OneOf<bool>({ { "", byDefault }, { "0", false }, { "1", true } }) };
}

std::optional<std::uint64_t>
ParseMemoryLimit(const std::string & text)
{
  return Trimmed(text).empty() ? 0 : ParseByteCount(text);
}

std::optional<std::string>
ParseCacheDirectory(const std::string & text)
{
  if (!text.empty())
  {
    return text;
  }
  if (const std::string cache = ReadVariable("XDG_CACHE_HOME"); !cache.empty())
  {
    return cache + "/itkcl";
  }
  const std::string home = ReadVariable("HOME");
  return home.empty() ? "" : home + "/.cache/itkcl";
}

struct Settings
{
  Setting<Mode> mode{
    "ITKCL_MODE",
    "auto, device or off",
    OneOf<Mode>({ { "", Mode::Auto }, { "auto", Mode::Auto }, { "device", Mode::Device }, { "off", Mode::Off } })
  };
  Setting<Log> log{ "ITKCL_LOG",
                    "0, 1 or summary",
                    OneOf<Log>(
                      { { "", Log::Off }, { "0", Log::Off }, { "1", Log::Runs }, { "summary", Log::Summary } }) };
  Setting<std::uint64_t> memoryLimit{ "ITKCL_MEMORY_LIMIT", "a size such as 512M or 2G", ParseMemoryLimit };
  Setting<std::string>   cacheDirectory{ "ITKCL_CACHE_DIR", "a folder", ParseCacheDirectory };
  Setting<bool>          fastPaths = Switch("ITKCL_FAST_PATHS", true);
  Setting<bool>          kernelLog = Switch("ITKCL_KERNEL_LOG", false);
};

/** Never destroyed, since a filter may run during exit. */
Settings &
TheSettings()
{
  static auto * const settings = new Settings;
  return *settings;
}

thread_local std::optional<Mode> threadMode;
} // namespace

Mode
GetMode()
{
  return threadMode ? *threadMode : TheSettings().mode.Get();
}

void
SetMode(Mode mode)
{
  TheSettings().mode.Set(mode);
}

ScopedMode::ScopedMode(Mode mode)
  : m_Previous(std::exchange(threadMode, mode))
{}

ScopedMode::~ScopedMode()
{
  threadMode = m_Previous;
}

Log
GetLog()
{
  return TheSettings().log.Get();
}

void
SetLog(Log log)
{
  TheSettings().log.Set(log);
}

std::uint64_t
GetMemoryLimit()
{
  return TheSettings().memoryLimit.Get();
}

void
SetMemoryLimit(std::uint64_t bytes)
{
  TheSettings().memoryLimit.Set(bytes);
}

std::string
GetCacheDirectory()
{
  return TheSettings().cacheDirectory.Get();
}

void
SetCacheDirectory(const std::string & directory)
{
  TheSettings().cacheDirectory.Set(directory);
}

bool
GetFastPaths()
{
  return TheSettings().fastPaths.Get();
}

void
SetFastPaths(bool enabled)
{
  TheSettings().fastPaths.Set(enabled);
}

bool
GetKernelLog()
{
  return TheSettings().kernelLog.Get();
}

void
SetKernelLog(bool enabled)
{
  TheSettings().kernelLog.Set(enabled);
}

std::optional<std::uint64_t>
ParseByteCount(const std::string & text)
{
  std::istringstream stream(LowerCase(text));
  stream.imbue(std::locale::classic());
  double      bytes = 0;
  std::string unit;
  std::string rest;
  if (!(stream >> bytes) || (stream >> unit >> rest))
  {
    return std::nullopt;
  }
  for (const std::string prefix : { "", "k", "m", "g", "t" })
  {
    if (unit == prefix || unit == prefix + "b" || (!prefix.empty() && unit == prefix + "ib"))
    {
      const bool inRange = bytes == 0 || (bytes >= 1 && bytes < std::ldexp(1.0, 63));
      return inRange ? std::optional(static_cast<std::uint64_t>(bytes)) : std::nullopt;
    }
    bytes *= 1024;
  }
  return std::nullopt;
}
} // namespace itkcl
