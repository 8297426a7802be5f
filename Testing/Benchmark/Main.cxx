#include "Depth.h"
#include "Measure.h"

#include <CLI/CLI.hpp>
#include <fstream>
#include <regex>

namespace
{
using namespace itkcl::bench;

std::vector<std::size_t>
SelectCases(const std::string & filter)
{
  const std::regex         pattern(filter);
  std::vector<std::size_t> selected;
  for (std::size_t index = 0; index < GetCases().size(); ++index)
  {
    if (filter.empty() ? GetCases()[index].isReference : std::regex_search(GetCases()[index].name, pattern))
    {
      selected.push_back(index);
    }
  }
  if (selected.empty())
  {
    throw std::runtime_error("no case matches \"" + filter + "\"");
  }
  return selected;
}

void
Save(const std::string & path, void (*write)(std::ostream &, const Report &), const Report & report)
{
  if (!path.empty())
  {
    std::ofstream file(path);
    write(file, report);
    if (!file.flush())
    {
      throw std::runtime_error("cannot write " + path);
    }
  }
}
} // namespace

int
main(int argc, char ** argv)
try
{
  std::string                filter;
  std::vector<std::string>   measures(MeasureNames.begin(), MeasureNames.end());
  int                        runs = 21;
  std::string                cache = "warm";
  std::string                json;
  std::string                csv;
  std::string                markdown;
  std::vector<std::string>   compared;
  double                     tolerance = 0.1;
  std::optional<std::size_t> firstCall;

  CLI::App app("Times ITKCL beside ITK's CPU code.");
  app.option_defaults()->always_capture_default();
  const CLI::Option * list = app.add_flag("--list", "Print the selected cases' names");
  app.add_option("--filter", filter, "A regular expression for the cases; without one, the reference workloads");
  app.add_option("--measures", measures, "What to time")->delimiter(',')->check(CLI::IsMember(measures));
  app.add_option("--runs", runs, "The most runs of a measure; it stops after 1.5 s")->check(CLI::Range(1, 100000));
  app
    .add_option(
      "--cache", cache, "Cold: no kernels on disk for a first call, no data in the device's cache for a resident run")
    ->check(CLI::IsMember({ "warm", "cold" }));
  app.add_option("--depth", depthFactor, "Stack this many copies of each 3D filter's input along z")
    ->check(CLI::Range(1, 1000));
  app.add_option("--json", json, "Write the report to this file");
  app.add_option("--csv", csv, "Write the report to this file");
  app.add_option("--markdown", markdown, "Write the report to this file");
  app.add_option("--compare", compared, "Compare two JSON reports, old then new, and fail on a regression")
    ->expected(2)
    ->check(CLI::ExistingFile);
  app.add_option("--tolerance", tolerance, "The share by which a time may grow, beyond its noise");
  app.add_option("--first-call", firstCall)->group("");
  CLI11_PARSE(app, argc, argv);

  if (firstCall)
  {
    RunFirstCall(*firstCall, cache == "cold");
    return EXIT_SUCCESS;
  }
  if (!compared.empty())
  {
    return Compare(
             std::cout, Report::parse(std::ifstream(compared[0])), Report::parse(std::ifstream(compared[1])), tolerance)
             ? EXIT_SUCCESS
             : EXIT_FAILURE;
  }

  Plan plan{ SelectCases(filter), {}, runs, cache == "cold" };
  if (*list)
  {
    std::for_each(
      plan.cases.begin(), plan.cases.end(), [](std::size_t index) { std::cout << GetCases()[index].name << '\n'; });
    return EXIT_SUCCESS;
  }
  for (const std::string & name : measures)
  {
    plan.measures.push_back(
      static_cast<Measure>(std::find(MeasureNames.begin(), MeasureNames.end(), name) - MeasureNames.begin()));
  }
  const Report report = RunPlan(plan);
  WriteMarkdown(std::cout, report);
  Save(json, [](std::ostream & out, const Report & content) { out << content.dump(2) << '\n'; }, report);
  Save(csv, WriteCsv, report);
  Save(markdown, WriteMarkdown, report);
  return EXIT_SUCCESS;
}
catch (const itk::ExceptionObject & error)
{
  std::cerr << "itkcl-benchmark: " << error.GetDescription() << '\n';
  return EXIT_FAILURE;
}
catch (const std::exception & error)
{
  std::cerr << "itkcl-benchmark: " << error.what() << '\n';
  return EXIT_FAILURE;
}
