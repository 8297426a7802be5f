#include "Measure.h"
#include "itkMacro.h"

#include <CLI/CLI.hpp>
#include <fstream>

namespace
{
using namespace itkcl::bench;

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
  std::vector<std::string>   sizeNames;
  std::string                image;
  Plan                       plan;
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
  CLI::Option * sizesOption =
    app.add_option("--sizes", sizeNames, "Such as 256x256,64x64x64, in place of the usual ones")->delimiter(',');
  app.add_option("--image", image, "Run the cases of this image's dimension on its pixels")
    ->check(CLI::ExistingFile)
    ->excludes(sizesOption);
  app.add_option("--measures", measures, "What to time")->delimiter(',')->check(CLI::IsMember(measures));
  app.add_option("--runs", plan.runs, "The most runs of a measure")->check(CLI::Range(1, 100000));
  app.add_option("--seconds", plan.seconds, "A measure stops repeating after this long")->check(CLI::NonNegativeNumber);
  app.add_option("--itk-limit", plan.itkLimit, "Leave out itk and auto where ITK is expected to take more seconds")
    ->check(CLI::NonNegativeNumber);
  app
    .add_option(
      "--cache", cache, "Cold: no kernels on disk for a first call, no data in the device's cache for a resident run")
    ->check(CLI::IsMember({ "warm", "cold" }));
  app.add_option("--json", json, "Write the report to this file");
  app.add_option("--csv", csv, "Write the report to this file");
  app.add_option("--markdown", markdown, "Write the report to this file");
  app.add_option("--compare", compared, "Compare two JSON reports, old then new, and fail on a regression")
    ->expected(2)
    ->check(CLI::ExistingFile);
  app.add_option("--tolerance", tolerance, "The share by which a time may grow, beyond its noise");
  app.add_option("--first-call", firstCall)->group("");
  const CLI::Option * check = app.add_flag("--check-coverage", "Fail if a listed filter has no case");
  CLI11_PARSE(app, argc, argv);

  std::vector<itkcl::Extent> sizes(sizeNames.size());
  std::transform(sizeNames.begin(), sizeNames.end(), sizes.begin(), ParseSize);
  plan.cold = cache == "cold";
  if (*check)
  {
    RequireSeriesForEveryFilter();
    return EXIT_SUCCESS;
  }
  if (firstCall)
  {
    RunFirstCall(GetSeries().at(*firstCall), sizes.at(0), plan.cold);
    return EXIT_SUCCESS;
  }
  if (!compared.empty())
  {
    return Compare(
             std::cout, Report::parse(std::ifstream(compared[0])), Report::parse(std::ifstream(compared[1])), tolerance)
             ? EXIT_SUCCESS
             : EXIT_FAILURE;
  }

  plan.cases = SelectCases(filter, image.empty() ? sizes : std::vector{ ReadTissue(image) });
  if (*list)
  {
    std::for_each(plan.cases.begin(), plan.cases.end(), [](const Case & listed) { std::cout << listed.name << '\n'; });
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
  return report.contains("failures") ? EXIT_FAILURE : EXIT_SUCCESS;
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
