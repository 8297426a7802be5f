#include "Report.h"

#include <cmath>
#include <iomanip>
#include <sstream>

namespace itkcl::bench
{
namespace
{
/** Three significant digits, and never an exponent. */
std::string
Rounded(double value)
{
  std::ostringstream text;
  const int          decimals = value > 0 ? 2 - static_cast<int>(std::floor(std::log10(value))) : 0;
  text << std::fixed << std::setprecision(std::max(decimals, 0)) << value;
  return text.str();
}

std::string
Percent(double share)
{
  return std::to_string(std::lround(100 * share)) + "%";
}

std::string
TimeCell(const Report & measures, const char * name)
{
  if (!measures.contains(name))
  {
    return "";
  }
  const Report & result = measures[name];
  return Rounded(result["ms"]) + (result["runs"] > 2 ? " ±" + Percent(result["noise"].get<double>() / 2) : "") +
         (result.contains("open_ms") ? " after " + Rounded(result["open_ms"]) : "") +
         (result.contains("estimate_ms") ? " (" + Rounded(result["estimate_ms"]) + ")" : "") +
         (result.value("on_device", 1.0) == 0 ? " in ITK" : "");
}

/** The time of one measure over the least of the others'. */
std::string
RatioCell(const Report & measures, const char * name, std::initializer_list<const char *> others)
{
  double least = std::numeric_limits<double>::infinity();
  for (const char * other : others)
  {
    if (!measures.contains(name) || !measures.contains(other))
    {
      return "";
    }
    least = std::min(least, measures[other]["ms"].get<double>());
  }
  return Rounded(measures[name]["ms"].get<double>() / least);
}
} // namespace

void
WriteMarkdown(std::ostream & out, const Report & report)
{
  out << report["device"].get<std::string>() << ", driver " << report["driver"].get<std::string>() << ", copying at "
      << Rounded(report["copy_bytes_per_second"].get<double>() / 1e9) << " GB/s; ITK on " << report["itk_threads"]
      << " threads; " << report["cache"].get<std::string>()
      << " caches. Medians in ms, with the cost model's estimates in brackets.\n\n"
      << "| Case | First call | Resident | Host | ITK | Substituted | ITK / host | Substituted / best | Resident GB/s "
         "| Of copy rate |\n"
      << "|---|--:|--:|--:|--:|--:|--:|--:|--:|--:|\n";
  for (const auto & [name, measures] : report["cases"].items())
  {
    out << "| " << name;
    for (const char * measure : MeasureNames)
    {
      out << " | " << TimeCell(measures, measure);
    }
    out << " | " << RatioCell(measures, "itk", { "host" }) << " | " << RatioCell(measures, "auto", { "host", "itk" })
        << " | ";
    if (measures.contains("resident"))
    {
      const Report & resident = measures["resident"];
      out << Rounded(resident["bytes_per_second"].get<double>() / 1e9) << " | " << Percent(resident["copy_rate_share"]);
    }
    else
    {
      out << "|";
    }
    out << " |\n";
  }
}

void
WriteCsv(std::ostream & out, const Report & report)
{
  constexpr std::array columns{ "ms", "noise", "runs", "bytes_per_second", "copy_rate_share", "cpu_ms", "estimate_ms" };
  const auto           quoted = [](const std::string & text) {
    return (std::ostringstream() << std::quoted(text, '"', '"')).str();
  };
  out << "device,cache,measure,case";
  for (const char * column : columns)
  {
    out << ',' << column;
  }
  for (const auto & [name, measures] : report["cases"].items())
  {
    for (const auto & [measure, result] : measures.items())
    {
      out << '\n'
          << quoted(report["device"]) << ',' << quoted(report["cache"]) << ',' << measure << ',' << quoted(name);
      for (const char * column : columns)
      {
        out << ',' << (result.contains(column) ? result[column].dump() : "");
      }
    }
  }
  out << '\n';
}

bool
Compare(std::ostream & out, const Report & before, const Report & after, double tolerance)
{
  if (before.at("device") != after.at("device") || before.at("cache") != after.at("cache"))
  {
    throw std::runtime_error("the reports are of different devices or cache states");
  }
  int compared = 0;
  int regressions = 0;
  for (const auto & [name, measures] : after.at("cases").items())
  {
    for (const auto & [measure, result] : measures.items())
    {
      if (measure != "itk" && before.at("cases").contains(name) && before["cases"][name].contains(measure))
      {
        const Report & old = before["cases"][name][measure];
        const double   growth = result.at("ms").get<double>() / old.at("ms").get<double>() - 1;
        const bool     regressed = growth > tolerance + old.at("noise").get<double>();
        out << name << '/' << measure << ": " << Rounded(old["ms"]) << " -> " << Rounded(result["ms"]) << " ms"
            << (regressed ? ", " + Percent(growth) + " slower\n" : "\n");
        ++compared;
        regressions += regressed ? 1 : 0;
      }
    }
  }
  if (compared == 0)
  {
    throw std::runtime_error("the reports have no measure in common");
  }
  return regressions == 0;
}
} // namespace itkcl::bench
