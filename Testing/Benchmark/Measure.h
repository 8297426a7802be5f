#ifndef itkcl_bench_Measure_h
#define itkcl_bench_Measure_h

#include "Case.h"
#include "Report.h"

#include <limits>

namespace itkcl::bench
{
struct Plan
{
  std::vector<Case>    cases;
  std::vector<Measure> measures;
  int                  runs{ 21 };
  double               seconds{ 1.5 }; ///< A measure stops repeating once it has used this much.

  /** Where ITK's code is expected to take more seconds than this, it is not timed, nor is the substitute. */
  double itkLimit{ std::numeric_limits<double>::infinity() };

  /** Whether a first call finds no kernels on disk, and a resident run none of its data in the device's cache. */
  bool cold{};
};

/** Runs the plan through Google Benchmark, with each result on stderr as it comes. A measure that throws is
 * listed under "failures", and the rest go on. */
Report
RunPlan(const Plan & plan);

/** The child process of a first call. Prints the seconds to open the device, and those of the first Update(). */
void
RunFirstCall(const Series & series, const Extent & size, bool cold);
} // namespace itkcl::bench

#endif
