"""Devices and settings."""

import json
import os
from typing import get_args

import itk
import itkcl
import pytest
from support import count_runs, make_pixels


def run_median(radius=1):
    with itkcl.enable():
        itk.median_image_filter(make_pixels((20, 30), "uint8"), radius=radius)


def test_a_device_is_selected_in_each_way():
    for index, device in enumerate(itkcl.list_devices()):
        assert device.index == index
        assert device.memory > 0
        for choice in (device, index):
            itkcl.select_devices(choice)
            assert itkcl.get_devices() == [device]

    itkcl.select_devices()
    [best] = itkcl.get_devices()
    for choice in (best.type, best.name.upper()):
        itkcl.select_devices(choice)
        assert itkcl.get_devices() == [best]
    run_median()
    assert count_runs(f"device {best.name}") == {"Median": 1}


@pytest.mark.parametrize("choice", ["abacus", -1, 100])
def test_no_match_lists_the_devices_and_keeps_the_selection(choice):
    before = itkcl.get_devices()
    with pytest.raises(ValueError, match=f"no OpenCL device .*{choice}") as raised:
        itkcl.select_devices(choice)
    assert before[0].name in str(raised.value)
    assert itkcl.get_devices() == before


@pytest.mark.parametrize(
    ("get", "set_", "names"), [(itkcl.get_mode, itkcl.set_mode, itkcl.Mode), (itkcl.get_log, itkcl.set_log, itkcl.Log)]
)
def test_names_are_kept_or_refused(get, set_, names):
    for name in reversed(get_args(names)):
        set_(name)
        assert get() == name
    with pytest.raises(ValueError, match="'fast', but must be one of") as raised:
        set_("fast")
    assert str(list(get_args(names))) in str(raised.value)


def test_auto_leaves_a_small_image_to_itk():
    itkcl.set_mode("auto")
    with itkcl.enable():
        itk.binary_threshold_image_filter(make_pixels((8, 8), "uint8"))
    assert count_runs("") == count_runs("ITK CPU") == {"BinaryThreshold": 1}


def test_the_log_names_the_place_of_each_run(capfd):
    run_median()
    assert capfd.readouterr() == ("", "")
    itkcl.set_log("runs")
    run_median()
    itkcl.set_mode("off")
    run_median()
    assert capfd.readouterr() == (
        "",
        f"itkcl: MedianImageFilter: device {itkcl.get_devices()[0].name}\n"
        "itkcl: MedianImageFilter: ITK CPU (the mode is off)\n",
    )


@pytest.mark.parametrize(
    ("limit", "count"), [(4096, 4096), ("512M", 2**29), ("1.5G", 3 * 2**29), (0, None), (None, None)]
)
def test_memory_limits(limit, count):
    itkcl.set_memory_limit(1)
    itkcl.set_memory_limit(limit)
    assert itkcl.get_memory_limit() == count


@pytest.mark.parametrize("limit", ["lots", "", -1, 2**64, True])
def test_bad_memory_limits(limit):
    with pytest.raises(ValueError, match="must be a number of bytes"):
        itkcl.set_memory_limit(limit)


def test_kernels_go_to_the_cache_directory(tmp_path):
    folder = tmp_path / os.fsdecode(b"not UTF-8: \xff")
    itkcl.set_cache_directory(folder)
    assert itkcl.get_cache_directory() == folder
    run_median(radius=[1, 0])
    assert any(folder.iterdir())

    itkcl.set_cache_directory(None)
    assert itkcl.get_cache_directory() is None


def test_a_profile_holds_the_filters_that_ran_during_it(tmp_path, capfd):
    file = tmp_path / "trace.json"
    itkcl.set_profile(file)
    assert itkcl.get_profile() == file
    run_median()
    itkcl.set_profile(None)
    assert itkcl.get_profile() is None
    assert "MedianImageFilter" in json.dumps(json.loads(file.read_text()))
    assert "MedianImageFilter" in capfd.readouterr().err

    with pytest.raises(ValueError, match="absent"):
        itkcl.set_profile(tmp_path / "absent" / "trace.json")


@pytest.mark.parametrize(
    ("get", "set_"), [(itkcl.get_kernel_log, itkcl.set_kernel_log), (itkcl.get_fast_paths, itkcl.set_fast_paths)]
)
def test_switches(get, set_):
    before = get()
    for on in (not before, before):
        set_(on)
        assert get() is on
