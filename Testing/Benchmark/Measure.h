#ifndef itkcl_bench_Measure_h
#define itkcl_bench_Measure_h

#include "Case.h"
#include "Report.h"

namespace itkcl::bench
{
struct Plan
{
  std::vector<std::size_t> cases; ///< Indices into GetCases().
  std::vector<Measure>     measures;
  int                      runs;

  /** Whether a first call finds no kernels on disk, and a resident run none of its data in the device's cache. */
  bool cold;
};

/** Runs the plan through Google Benchmark, with progress on stderr. Throws if a case fails. */
Report
RunPlan(const Plan & plan);

/** The child process of a first call. Prints the seconds to open the device, and those of the first Update(). */
void
RunFirstCall(std::size_t caseIndex, bool cold);
} // namespace itkcl::bench

#endif
