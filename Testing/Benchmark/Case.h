#ifndef itkcl_bench_Case_h
#define itkcl_bench_Case_h

#include "Workloads.h"

#include <functional>
#include <map>
#include <memory>

namespace itkcl::bench
{
/** What one line of the report measures. */
enum class Measure : std::uint8_t
{
  First,    ///< The first Update() of a new process, once the device is open.
  Resident, ///< Data on the device; every launch and wait.
  Host,     ///< A new filter, an itk::Image in, Update(), an itk::Image out.
  Itk,      ///< The same with ITK's own filter.
  Auto      ///< The same with ITK's filter under substitution, in the default mode.
};

/** A case whose inputs exist. */
class Subject
{
public:
  Subject() = default;
  Subject(const Subject &) = delete;
  Subject &
  operator=(const Subject &) = delete;
  virtual ~Subject() = default;

  /** Does the work once, and returns the seconds that it took. */
  virtual double
  Time(Measure measure) = 0;

  /** What the report says beside the time. "bytes" is the least that any implementation must read and write, and
   * "estimate_ms", if present, what the cost model expects. May do the work once. */
  virtual std::map<std::string, double>
  Describe(Measure measure) = 0;
};

/** A piece of work, for any size of its dimension. */
struct Series
{
  std::string          name;      ///< "Median/int16"
  std::string          parameter; ///< "/radius=2", or empty.
  unsigned int         dimension;
  std::vector<Measure> measures;
  Extent               referenceSize;

  std::function<std::unique_ptr<Subject>(const Extent &)> prepare;
};

/** All of them, in the order of their registration. */
std::vector<Series> &
GetSeries();

/** A series at one size. */
struct Case
{
  std::string name;   ///< "Median/int16/64x64x64/radius=2"
  std::size_t series; ///< An index into GetSeries().
  Extent      size;
};

/** "256x256" or "64x64x64". */
std::string
NameOf(const Extent & size);

/** The reverse. Throws for anything else. */
Extent
ParseSize(const std::string & name);

/** The cases at `sizes`, or without any at the usual ones, whose names match `filter`. If that is empty, the reference
 * workloads. Throws if there is none. */
std::vector<Case>
SelectCases(const std::string & filter, const std::vector<Extent> & sizes);

/** Throws unless each listed filter has a series in each of its dimensions. */
void
RequireSeriesForEveryFilter();
} // namespace itkcl::bench

#endif
