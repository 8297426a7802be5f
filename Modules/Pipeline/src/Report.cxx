#include "itkcl/Report.h"

#include "itkcl/Error.h"
#include "itkcl/ProcessMutex.h"
#include "itkcl/Settings.h"

#include <cstdio>
#include <cxxabi.h>
#include <iomanip>
#include <map>
#include <memory>
#include <sstream>

namespace itkcl
{
namespace
{
struct Runs
{
  std::uint64_t count{};
  double        seconds{};
};

struct Tally
{
  std::map<std::string, std::map<std::string, Runs>> runs; ///< By filter, then by where.
  std::map<std::string, std::uint64_t>               missingClasses;
};

/** Never destroyed, since a filter may run during exit. */
Tally &
TheTally()
{
  static auto * const tally = new Tally;
  return *tally;
}

std::string
Demangled(const std::string & typeName)
{
  const std::unique_ptr<char, decltype(&std::free)> name(
    abi::__cxa_demangle(typeName.c_str(), nullptr, nullptr, nullptr), std::free);
  return name ? name.get() : typeName;
}

/** A malformed ITKCL_LOG is the first filter's to report; at exit it is too late. */
bool
WantsSummary()
try
{
  return GetLog() == Log::Summary;
}
catch (const SettingError &)
{
  return false;
}

[[gnu::destructor]] void
PrintSummaryAtExit()
{
  if (WantsSummary())
  {
    std::fputs(Report().c_str(), stderr);
  }
}
} // namespace

std::string
Report()
{
  Tally &                tally = TheTally();
  const std::scoped_lock lock(GetProcessMutex());
  std::ostringstream     text;
  text.imbue(std::locale::classic());
  text << "itkcl: summary\n" << (tally.runs.empty() ? "  No filter with a device version ran.\n" : "");
  for (const auto & [filter, places] : tally.runs)
  {
    for (const auto & [where, runs] : places)
    {
      text << "  " << filter << ": " << runs.count << (runs.count == 1 ? " run, " : " runs, ") << std::fixed
           << std::setprecision(1) << 1e3 * runs.seconds << " ms, " << where << '\n';
    }
  }
  text << (tally.missingClasses.empty() ? "" : "  Requested, but with no device version for their types or at all:\n");
  for (const auto & [typeName, count] : tally.missingClasses)
  {
    text << "    " << count << " x " << Demangled(typeName) << '\n';
  }
  return text.str();
}

void
ResetReport()
{
  Tally &                tally = TheTally();
  const std::scoped_lock lock(GetProcessMutex());
  tally.runs.clear();
  tally.missingClasses.clear();
}

void
RecordRun(const char * filter, const std::string & where, double seconds)
{
  if (GetLog() == Log::Runs)
  {
    std::fprintf(stderr, "itkcl: %s: %s\n", filter, where.c_str());
  }
  Tally &                tally = TheTally();
  const std::scoped_lock lock(GetProcessMutex());
  Runs &                 runs = tally.runs[filter][where];
  ++runs.count;
  runs.seconds += seconds;
}

void
RecordMissingClass(const char * typeName)
{
  Tally &                tally = TheTally();
  const std::scoped_lock lock(GetProcessMutex());
  ++tally.missingClasses[typeName];
}
} // namespace itkcl
