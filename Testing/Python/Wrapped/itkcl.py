"""What the shared tests call of the package itkcl, in terms of the wrapped module."""

from contextlib import contextmanager

import itk

report = itk.CLSettings.Report
reset_report = itk.CLSettings.ResetReport
select_devices = itk.CLSettings.SelectDevices
set_cache_directory = itk.CLSettings.SetCacheDirectory
set_log = itk.CLSettings.SetLog
set_mode = itk.CLSettings.SetMode


def set_memory_limit(limit):
    itk.CLSettings.SetMemoryLimit(limit or 0)


@contextmanager
def _ending_disabled():
    try:
        yield
    finally:
        itk.CLSettings.Disable()


def enable():
    itk.CLSettings.Enable()
    return _ending_disabled()


def disable():
    itk.CLSettings.Disable()
    return _ending_disabled()
