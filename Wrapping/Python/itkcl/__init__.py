"""Runs the filters of the itk package on an OpenCL device, with the same results.

    import itk, itkcl

    itkcl.enable()
    smooth = itk.median_image_filter(image, radius=2)
    print(itkcl.report())

`python -m itkcl script.py` does the same for an unchanged script. All state belongs to the process, not to a thread.
"""

from importlib import metadata

from . import _prepare  # noqa: F401 (it must come before the extension)
from ._devices import Device, get_devices, list_devices, select_devices
from ._settings import (
    Log,
    Mode,
    get_cache_directory,
    get_fast_paths,
    get_kernel_log,
    get_log,
    get_memory_limit,
    get_mode,
    get_profile,
    set_cache_directory,
    set_fast_paths,
    set_kernel_log,
    set_log,
    set_memory_limit,
    set_mode,
    set_profile,
)
from ._substitution import disable, enable, is_enabled, report, reset_report

__version__ = metadata.version("itkcl")

__all__ = [
    "Device",
    "Log",
    "Mode",
    "disable",
    "enable",
    "get_cache_directory",
    "get_devices",
    "get_fast_paths",
    "get_kernel_log",
    "get_log",
    "get_memory_limit",
    "get_mode",
    "get_profile",
    "is_enabled",
    "list_devices",
    "report",
    "reset_report",
    "select_devices",
    "set_cache_directory",
    "set_fast_paths",
    "set_kernel_log",
    "set_log",
    "set_memory_limit",
    "set_mode",
    "set_profile",
]
