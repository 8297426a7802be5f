#include "DeviceReport.h"
#include "SampleCommands.h"
#include "itkcl/DiskCache.h"
#include "itkcl/GPUContextManager.h"
#include "itkcl/Settings.h"

#include <CLI/CLI.hpp>

namespace
{
using namespace itkcl;
using namespace itkcl::tool;

void
ShowCache(bool clears)
{
  const std::string directory = GetCacheDirectory();
  if (directory.empty())
  {
    std::cout << "There is no cache, since none of ITKCL_CACHE_DIR, XDG_CACHE_HOME and HOME is set.\n";
    return;
  }
  const DiskCache cache(directory);
  if (clears)
  {
    cache.Clear();
  }
  const DiskCache::Usage usage = cache.GetUsage();
  std::cout << directory << ": " << usage.entries << " entries, " << FormatBytes(usage.bytes) << " of at most "
            << FormatBytes(DiskCache::DefaultCapacity) << '\n';
  if (clears && usage.entries != 0)
  {
    throw Error("those entries could not be removed");
  }
}

std::vector<Sample>
SelectSamples(bool quickOnly, const std::string & text)
{
  std::vector<Sample> samples = ListSamples(quickOnly);
  const auto          lacksText = [&](const Sample & sample) { return sample.name.find(text) == std::string::npos; };
  samples.erase(std::remove_if(samples.begin(), samples.end(), lacksText), samples.end());
  if (samples.empty())
  {
    throw Error("no sample has \"" + text + "\" in its name");
  }
  return samples;
}
} // namespace

int
main(int argc, char ** argv)
try
{
  std::string device;
  std::string only;
  bool        json = false;
  bool        quick = false;
  bool        all = false;
  bool        clear = false;

  CLI::App app("Shows, prepares and tests the OpenCL devices of ITKCL.");
  app.set_version_flag("--version", ITKCL_VERSION);
  app.require_subcommand(1);
  CLI::App * const devices = app.add_subcommand("devices", "List the devices, and say which is chosen and why");
  CLI::App * const kernels =
    app.add_subcommand("kernels", "Build every kernel, report its limits, and so warm the cache");
  CLI::App * const cache = app.add_subcommand("cache", "Show the cache of compiled kernels");
  CLI::App * const check =
    app.add_subcommand("check", "Compare each filter with ITK's, and each primitive with the host");
  devices->add_flag("--json", json, "Print JSON");
  kernels->add_flag("--quick", quick, "Only for one image type of each filter");
  check->add_flag("--all", all, "For every image type, and not one of each filter");
  cache->add_flag("--clear", clear, "Remove the compiled kernels first");
  for (CLI::App * const command : { devices, kernels, check })
  {
    command->add_option("--device", device, "gpu, cpu, an index or part of a name")->envname("ITKCL_DEVICE");
  }
  for (CLI::App * const command : { kernels, check })
  {
    command->add_option("--only", only, "Only the samples with this in their name, such as 'Median<float'");
  }
  CLI11_PARSE(app, argc, argv);

  if (*devices)
  {
    return ReportDevices(device, json) ? EXIT_SUCCESS : EXIT_FAILURE;
  }
  if (*cache)
  {
    ShowCache(clear);
    return EXIT_SUCCESS;
  }
  const std::vector<Sample> samples = SelectSamples(*kernels ? quick : !all, only);
  if (const std::string notice = FindDriverNotice(); !notice.empty())
  {
    std::cout << notice << "\n\n";
  }
  GPUContextManager::GetInstance()->Select(device);
  return (*kernels ? BuildKernels(samples) : CheckResults(samples)) ? EXIT_SUCCESS : EXIT_FAILURE;
}
catch (const std::exception & error)
{
  std::cerr << "itkcl: " << error.what() << '\n';
  return EXIT_FAILURE;
}
