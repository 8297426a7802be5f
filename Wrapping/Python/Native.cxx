// The extension itkcl._native. The package's Python files document it, and _native.pyi gives its types.

#include "itkcl/Error.h"
#include "itkcl/GPUContextManager.h"
#include "itkcl/Report.h"
#include "itkcl/Settings.h"
#include "itkcl/Substitution.h"

#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

namespace nb = nanobind;
using namespace itkcl;

namespace
{
void
BindDevices(nb::module_ & module)
{
  nb::enum_<DeviceType>(module, "DeviceType")
    .value("gpu", DeviceType::GPU)
    .value("accelerator", DeviceType::Accelerator)
    .value("cpu", DeviceType::CPU);

  nb::class_<Device>(module, "Device")
    .def_ro("index", &Device::index)
    .def_ro("name", &Device::name)
    .def_ro("type", &Device::type)
    .def_ro("platform", &Device::platformName)
    .def_ro("driver_version", &Device::driverVersion)
    .def_ro("memory", &Device::globalMemory)
    .def_ro("has_double", &Device::hasDouble);

  // Drivers are slow to load, and another thread may be opening a device.
  const nb::call_guard<nb::gil_scoped_release> withoutGil;
  module.def("list_devices", ListDevices, withoutGil);
  module.def("get_devices", [] { return GPUContextManager::GetInstance()->GetDevices(); }, withoutGil);
  module.def(
    "select_devices", [](const std::string & text) { GPUContextManager::GetInstance()->Select(text); }, withoutGil);
}

void
BindSettings(nb::module_ & module)
{
  nb::enum_<Mode>(module, "Mode").value("auto", Mode::Auto).value("device", Mode::Device).value("off", Mode::Off);
  nb::enum_<Log>(module, "Log").value("off", Log::Off).value("runs", Log::Runs).value("summary", Log::Summary);

  module.def("get_mode", GetMode).def("set_mode", SetMode);
  module.def("get_log", GetLog).def("set_log", SetLog);
  module.def("get_memory_limit", GetMemoryLimit).def("set_memory_limit", SetMemoryLimit);
  module.def("parse_byte_count", ParseByteCount);

  // A path is bytes, which need not be UTF-8.
  module.def("get_cache_directory", [] {
    const std::string path = GetCacheDirectory();
    return nb::bytes(path.data(), path.size());
  });
  module.def("set_cache_directory", [](const nb::bytes & path) { SetCacheDirectory({ path.c_str(), path.size() }); });
}
} // namespace

NB_MODULE(_native, module)
{
  nb::register_exception_translator([](const std::exception_ptr & thrown, void *) {
    try
    {
      std::rethrow_exception(thrown);
    }
    catch (const SettingError & error)
    {
      PyErr_SetString(PyExc_ValueError, error.what());
    }
  });

  module.def("enable", Enable).def("disable", Disable).def("is_enabled", IsEnabled);
  module.def("report", Report).def("reset_report", ResetReport);
  BindDevices(module);
  BindSettings(module);
}
