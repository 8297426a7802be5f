#ifndef itkcl_Settings_h
#define itkcl_Settings_h

#include <cstdint>
#include <optional>
#include <string>

/** \file
 * Process-wide settings. Each starts from its environment variable, which is read at first use; a getter throws
 * SettingError while that variable is malformed and no setter has replaced it. All are safe from any thread.
 */

namespace itkcl
{
/** Where filters run. */
enum class Mode : std::uint8_t
{
  Auto,   ///< The device where it can do the work, else ITK's code.
  Device, ///< Always the device, or an exception with the reason.
  Off     ///< Always ITK's code.
};

/** ITKCL_MODE, unless a ScopedMode is alive on this thread. */
Mode
GetMode();

/** For all threads that have no ScopedMode. */
void
SetMode(Mode mode);

/** Overrides the mode for the calling thread while it lives. */
class ScopedMode
{
public:
  explicit ScopedMode(Mode mode);
  ScopedMode(const ScopedMode &) = delete;
  ScopedMode &
  operator=(const ScopedMode &) = delete;
  ~ScopedMode();

private:
  std::optional<Mode> m_Previous;
};

/** What is printed of their runs. */
enum class Log : std::uint8_t
{
  Off,
  Runs,   ///< A line on stderr for each run of a filter.
  Summary ///< Report() on stderr at exit.
};

/** ITKCL_LOG. */
Log
GetLog();

/** Replaces ITKCL_LOG. */
void
SetLog(Log log);

/** ITKCL_MEMORY_LIMIT: the most bytes to hold on each device. Zero leaves the limit to the device. */
std::uint64_t
GetMemoryLimit();

/** Replaces ITKCL_MEMORY_LIMIT, from the next allocation on. */
void
SetMemoryLimit(std::uint64_t bytes);

/** ITKCL_CACHE_DIR: the folder of compiled kernels, by default itkcl in the user's cache. Empty means none. */
std::string
GetCacheDirectory();

/** Replaces ITKCL_CACHE_DIR. */
void
SetCacheDirectory(const std::string & directory);

/** ITKCL_FAST_PATHS: whether vendors' fast paths are used. Without, GPUContextManager masks what they ask for. */
bool
GetFastPaths();

/** Replaces ITKCL_FAST_PATHS, from the next run on. */
void
SetFastPaths(bool enabled);

/** ITKCL_KERNEL_LOG: whether kernels' messages and checks are compiled in; see KernelLog.h. */
bool
GetKernelLog();

/** Replaces ITKCL_KERNEL_LOG. */
void
SetKernelLog(bool enabled);

/** Parses a size such as "512M", "1.5G" or "4096"; the suffixes K, M, G and T are powers of 1024. */
std::optional<std::uint64_t>
ParseByteCount(const std::string & text);
} // namespace itkcl

#endif
