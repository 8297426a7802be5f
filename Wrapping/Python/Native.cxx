// The extension itkcl._native. The package's Python files document it, and _native.pyi gives its types.

#include "itkcl/Error.h"
#include "itkcl/GPUContextManager.h"
#include "itkcl/Profiler.h"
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

/** A path passes as bytes, since it need not be UTF-8. */
void
BindPath(nb::module_ & module,
         const char *  getterName,
         std::string (*get)(),
         const char * setterName,
         void (*set)(const std::string &))
{
  module.def(getterName, [get] {
    const std::string path = get();
    return nb::bytes(path.data(), path.size());
  });
  module.def(setterName, [set](const nb::bytes & bytes) {
    const std::string path(bytes.c_str(), bytes.size());
    // Ending a profile waits for the device.
    const nb::gil_scoped_release withoutGil;
    set(path);
  });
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
  module.def("get_kernel_log", GetKernelLog).def("set_kernel_log", SetKernelLog);
  module.def("get_fast_paths", GetFastPaths).def("set_fast_paths", SetFastPaths);
  BindPath(module, "get_cache_directory", GetCacheDirectory, "set_cache_directory", SetCacheDirectory);
  BindPath(module, "get_profile", GetProfile, "set_profile", SetProfile);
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
