#ifndef itkcl_bench_Report_h
#define itkcl_bench_Report_h

#include <array>
#include <iosfwd>
#include <nlohmann/json.hpp>

namespace itkcl::bench
{
/** The device, and under "cases", by case and measure: ms, noise, runs, cpu_ms (the mean for all the process's
 * threads), bytes_per_second, copy_rate_share, and what Subject::Describe() adds. */
using Report = nlohmann::ordered_json;

/** In the order of Measure. */
constexpr std::array<const char *, 5> MeasureNames{ "first", "resident", "host", "itk", "auto" };

void
WriteMarkdown(std::ostream & out, const Report & report);

void
WriteCsv(std::ostream & out, const Report & report);

/** Lists each of our times in both reports. Returns false if one grew by more than `tolerance` plus the old noise. */
bool
Compare(std::ostream & out, const Report & before, const Report & after, double tolerance);
} // namespace itkcl::bench

#endif
