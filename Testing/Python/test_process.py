"""Whole programs: `python -m itkcl`, import, and exit. itk takes seconds to load a filter, so few of them run one."""

from pathlib import Path

import itkcl
import pytest
from support import run_python

ITKCL = ("-m", "itkcl")

# What it makes is still alive at exit, and one filter runs during exit.
FILTERING = """
import atexit, itk, numpy
image = itk.image_from_array(numpy.arange(35, dtype="uint8").reshape(5, 7))
median = itk.MedianImageFilter.New(image)
median.Update()
print(median.GetOutput().GetPixel([3, 2]))
atexit.register(itk.otsu_threshold_image_filter, median.GetOutput())
itk.OtsuThresholdImageFilter
"""


def test_an_unchanged_script_runs_on_the_device_and_exits_cleanly(tmp_path):
    (tmp_path / "script.py").write_text(FILTERING)
    result = run_python(*ITKCL, "script.py", cwd=tmp_path, ITKCL_MODE="device", ITKCL_LOG="summary")
    assert (result.returncode, result.stdout) == (0, "17\n"), result.stderr
    header, *lines = result.stderr.splitlines()
    assert header == "itkcl: summary"
    assert [line.split()[0] for line in lines] == ["MedianImageFilter:", "OtsuThresholdImageFilter:"]
    assert all(line.endswith("device " + itkcl.get_devices()[0].name) for line in lines)


def test_itkcl_may_be_imported_after_itks_filters():
    program = f"import itk; itk.OtsuThresholdImageFilter; import itkcl; itkcl.enable()\n{FILTERING}"
    result = run_python("-c", program, ITKCL_MODE="device", ITKCL_LOG="1")
    assert (result.returncode, result.stdout) == (0, "17\n"), result.stderr
    assert result.stderr.count("ImageFilter: device ") == 2


def test_a_script_gets_its_arguments_its_folder_and_its_exit_status(tmp_path):
    (tmp_path / "folder").mkdir()
    (tmp_path / "folder" / "beside.py").write_text("STATUS = 7")
    (tmp_path / "folder" / "a b.py").write_text(
        "import sys, beside; print(__name__, sys.argv); sys.exit(beside.STATUS)"
    )
    command = ["folder/a b.py", "--devices", "--", "-h", "$x y"]
    result = run_python(*ITKCL, *command, cwd=tmp_path)
    assert (result.returncode, result.stdout, result.stderr) == (7, f"__main__ {command}\n", "")


def test_an_exception_in_a_script_gives_status_one(tmp_path):
    (tmp_path / "script.py").write_text("raise KeyError('lost')")
    result = run_python(*ITKCL, "script.py", cwd=tmp_path)
    assert result.returncode == 1
    assert result.stderr.endswith("KeyError: 'lost'\n")


@pytest.mark.parametrize(
    ("arguments", "variables", "status", "message"),
    [
        ([], {}, 2, "give either a script or --devices"),
        (["absent.py"], {}, 2, "there is no file absent.py"),
        (["--devices"], {"ITKCL_DEVICE": "abacus"}, 1, 'ITKCL_DEVICE: no OpenCL device matches "abacus"'),
    ],
)
def test_refusals(arguments, variables, status, message):
    result = run_python(*ITKCL, *arguments, **variables)
    assert result.returncode == status
    assert message in result.stderr
    assert "Traceback" not in result.stderr


def test_devices_are_listed_with_the_selection_marked():
    [device] = itkcl.get_devices()
    result = run_python(*ITKCL, "--devices")
    assert result.returncode == 0
    assert f"* {device.index}: {device.name} ({device.type}, " in result.stdout


def test_another_itk_is_refused():
    result = run_python("-c", "import itk; itk.__version__ = '5.4.0'; import itkcl")
    assert "ImportError: itkcl was built for itk==" in result.stderr
    assert "but this is itk 5.4.0" in result.stderr


def test_an_itk_in_another_folder_is_refused(tmp_path):
    (tmp_path / "itkcl").symlink_to(Path(itkcl.__file__).parent)
    result = run_python("-c", "import itkcl", cwd=tmp_path)
    assert "ImportError: itkcl needs itk in the same folder" in result.stderr


def test_forked_workers_of_multiprocessing_get_the_right_answer():
    program = f"""{FILTERING}
import multiprocessing
def center(_): return int(itk.median_image_filter(image).GetPixel([3, 2]))
itkcl.set_mode("auto")
with multiprocessing.get_context("fork").Pool(2) as pool: print(pool.map(center, range(4)))
"""
    result = run_python("-W", "ignore", "-c", f"import itkcl; itkcl.enable()\n{program}", ITKCL_MODE="device")
    assert (result.returncode, result.stdout) == (0, "17\n[17, 17, 17, 17]\n"), result.stderr
