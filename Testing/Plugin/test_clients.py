"""Unmodified SimpleITK and ANTs give the same results with the plug-in as without, and with it use the device."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import SimpleITK as sitk

DATA = Path(os.environ["ITKCL_TEST_DATA"])
PIPELINE = Path(__file__).with_name("simpleitk_pipeline.py")
PLUGIN = {"ITK_AUTOLOAD_PATH": os.environ["ITKCL_PLUGIN_DIR"], "ITKCL_MODE": "device", "ITKCL_LOG": "1"}


def run(command, **variables):
    return subprocess.run(command, env=os.environ | variables, capture_output=True, text=True, check=True)


def device_runs(process, name):
    return process.stderr.count(f"itkcl: {name}ImageFilter: device ")


@pytest.fixture
def scan(tmp_path):
    pixels = np.random.default_rng(1).normal(0, 50, (21, 40, 67)).astype(np.float32)
    pixels[5:15, 10:30, 20:50] += 400
    image = sitk.GetImageFromArray(pixels)
    image.SetSpacing((0.7, 0.8, 2))
    sitk.WriteImage(image, tmp_path / "scan.nii")
    return tmp_path / "scan.nii"


def test_simpleitk(scan):
    patterns = ("ct_*", "mr_t*", "fluo_*", "angio_*", "labels_*")  # The scalar images in 2D and 3D.
    images = [scan, *(path for pattern in patterns for path in sorted(DATA.glob(pattern)))]
    command = [sys.executable, PIPELINE, *images]
    without, with_plugin = run(command), run(command, **PLUGIN)
    assert with_plugin.stdout == without.stdout
    assert len(without.stdout.splitlines()) == len(images)
    assert "itkcl" not in without.stderr
    for name in ("Median", "DiscreteGaussian", "OtsuThreshold", "BinaryThreshold", "Statistics"):
        assert device_runs(with_plugin, name) == len(images)


@pytest.mark.parametrize(
    ("name", "command"),
    [
        ("Median", "SmoothImage 3 {scan} 1 {output} 0 1"),
        ("DiscreteGaussian", "ImageMath 3 {output} G {scan} 1.5"),
        ("BinaryThreshold", "ThresholdImage 3 {scan} {output} 200 1000"),
    ],
)
def test_ants(scan, name, command):
    program, *arguments = command.split()

    def run_to(output, **variables):
        words = [word.format(scan=scan, output=output) for word in arguments]
        return run([Path(sys.executable).with_name(program), *words], **variables), sitk.Hash(sitk.ReadImage(output))

    _, expected = run_to(scan.with_name("without.nii"))
    process, actual = run_to(scan.with_name("with.nii"), **PLUGIN)
    assert actual == expected
    assert device_runs(process, name) >= 1
