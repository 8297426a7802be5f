#include "DeviceReport.h"

#include "itkcl/DeviceSelector.h"
#include "itkcl/Error.h"
#include "itkcl/Platform.h"
#include "itkcl/Settings.h"

#include <dlfcn.h>
#include <iomanip>
#include <iostream>
#include <nlohmann/json.hpp>
#include <sstream>

namespace itkcl::tool
{
namespace
{
using Json = nlohmann::ordered_json;

Json
Describe(const Device & device)
{
  constexpr std::array types{ "GPU", "accelerator", "CPU" };
  return { { "index", device.index },
           { "name", device.name },
           { "type", types[static_cast<std::size_t>(device.type)] },
           { "driverVersion", device.driverVersion },
           { "computeUnits", device.computeUnits },
           { "globalMemory", device.globalMemory },
           { "largestBuffer", device.largestBuffer },
           { "localMemory", device.localMemory },
           { "largestGroup", device.largestGroup },
           { "hasDouble", device.hasDouble },
           { "sharesHostMemory", device.sharesHostMemory },
           { "usesFastPaths", device.nvidiaGeneration != 0 && GetFastPaths() } };
}

Json
Describe(const Platform & platform, const std::vector<Device> & devices)
{
  Json own = Json::array();
  for (const Device & device : devices)
  {
    if (device.platform == platform.id)
    {
      own.push_back(Describe(device));
    }
  }
  return { { "name", platform.name },
           { "version", platform.version },
           { "devices", own },
           { "unusableDevices", platform.deviceCount - own.size() } };
}

Json
MakeReport(const std::string & selection)
{
  const std::vector<Device> devices = ListDevices();
  Json                      report{ { "platforms", Json::array() }, { "chosen", Json::array() } };
  for (const Platform & platform : ListPlatforms())
  {
    report["platforms"].push_back(Describe(platform, devices));
  }
  try
  {
    for (const Device & device : ChooseDevices(selection, devices))
    {
      report["chosen"].push_back(device.index);
    }
    report["reason"] = ExplainChoice(selection, devices);
  }
  catch (const SettingError & error)
  {
    report["reason"] = error.what();
  }
  if (const std::string notice = FindDriverNotice(); !notice.empty())
  {
    report["notice"] = notice;
  }
  return report;
}

std::string
Text(const Json & value)
{
  return value.get<std::string>();
}

void
PrintDevice(const Json & device, bool isChosen)
{
  std::cout << (isChosen ? "* " : "  ") << device["index"] << ": " << Text(device["name"]) << "\n     "
            << Text(device["type"]) << ", driver " << Text(device["driverVersion"]) << ", " << device["computeUnits"]
            << " compute units, " << (device["hasDouble"] ? "double precision" : "no double precision")
            << (device["usesFastPaths"] ? ", vendor fast paths" : "") << "\n     "
            << FormatBytes(device["globalMemory"])
            << (device["sharesHostMemory"] ? " shared with the host" : " of its own") << ", buffers up to "
            << FormatBytes(device["largestBuffer"]) << ", groups of up to " << device["largestGroup"] << " with "
            << FormatBytes(device["localMemory"]) << " of local memory\n";
}

void
Print(const Json & report)
{
  const Json & chosen = report["chosen"];
  for (const Json & platform : report["platforms"])
  {
    std::cout << Text(platform["name"]) << " (" << Text(platform["version"]) << ")\n";
    for (const Json & device : platform["devices"])
    {
      PrintDevice(device, std::find(chosen.begin(), chosen.end(), device["index"]) != chosen.end());
    }
    if (platform["unusableDevices"] != 0)
    {
      std::cout << "  " << platform["unusableDevices"]
                << " left out: ITKCL needs an available little-endian device with full OpenCL 1.2 and a compiler\n";
    }
    std::cout << '\n';
  }
  std::cout << (chosen.empty() ? "No device is chosen" : "Filters run on device " + chosen[0].dump()) << ": "
            << Text(report["reason"]) << ".\n";
  if (report.contains("notice"))
  {
    std::cout << '\n' << Text(report["notice"]) << '\n';
  }
}
} // namespace

bool
ReportDevices(const std::string & selection, bool asJson)
{
  const Json report = MakeReport(selection);
  if (asJson)
  {
    std::cout << report.dump(2, ' ', false, Json::error_handler_t::replace) << '\n';
  }
  else
  {
    Print(report);
  }
  return !report["chosen"].empty();
}

std::string
FindDriverNotice()
{
  const std::string           driver = "libnvidia-opencl.so.1";
  const std::vector<Platform> platforms = ListPlatforms();
  const auto isNvidias = [](const Platform & platform) { return platform.name.find("NVIDIA") != std::string::npos; };
  if (std::any_of(platforms.begin(), platforms.end(), isNvidias))
  {
    return {};
  }
  // A loader that knows the driver may still leave it out, for want of a GPU. It has then loaded the library.
  if (dlopen(driver.c_str(), RTLD_LAZY | RTLD_NOLOAD) != nullptr)
  {
    return "NVIDIA's OpenCL driver is registered, but finds no GPU. Check nvidia-smi and CUDA_VISIBLE_DEVICES.";
  }
  if (dlopen(driver.c_str(), RTLD_LAZY) == nullptr)
  {
    return {};
  }
  return "NVIDIA's OpenCL driver is installed but not registered, so no program sees its GPUs. As root:\n"
         "  mkdir -p /etc/OpenCL/vendors && echo " +
         driver +
         " > /etc/OpenCL/vendors/nvidia.icd\n"
         "Or for this shell, with the first variable for the ocl-icd loader and the second for Khronos's and CUDA's:\n"
         "  export OCL_ICD_VENDORS=" +
         driver + " OCL_ICD_FILENAMES=" + driver;
}

std::string
FormatBytes(std::uint64_t bytes)
{
  constexpr std::array units{ "B", "KiB", "MiB", "GiB", "TiB" };
  auto                 size = static_cast<double>(bytes);
  std::size_t          unit = 0;
  for (; size >= 1000 && unit + 1 < units.size(); ++unit)
  {
    size /= 1024;
  }
  std::ostringstream text;
  text << std::setprecision(3) << size << ' ' << units[unit];
  return text.str();
}
} // namespace itkcl::tool
