"""Unmodified SimpleITK and ANTs give the same results with the plug-in as without, and with it use the device."""

import os
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import SimpleITK as sitk

DATA = Path(os.environ["ITKCL_TEST_DATA"])
PIPELINE = Path(__file__).with_name("simpleitk_pipeline.py")
REGISTRATION = Path(__file__).with_name("simpleitk_registration.py")
N4_CONVERGENCE_ERRORS = 4e-4, 4e-2  # The usual and the worst; see RunningVariation.h.
PLUGIN = {"ITK_AUTOLOAD_PATH": os.environ["ITKCL_PLUGIN_DIR"], "ITKCL_MODE": "device", "ITKCL_LOG": "1"}


def run(command, **variables):
    return subprocess.run(command, env=os.environ | variables, capture_output=True, text=True, check=True)


def ants(command):
    program, *arguments = command.split()
    return [Path(sys.executable).with_name(program), *arguments]


def device_runs(process, name):
    return len(re.findall(rf"itkcl: {name}(Image)?Filter: device ", process.stderr))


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
    def run_to(output, **variables):
        return run(ants(command.format(scan=scan, output=output)), **variables), sitk.Hash(sitk.ReadImage(output))

    _, expected = run_to(scan.with_name("without.nii"))
    process, actual = run_to(scan.with_name("with.nii"), **PLUGIN)
    assert actual == expected
    assert device_runs(process, name) >= 1


def run_both_ways(folder, command):
    """Runs a command that writes images to {out}. Returns both processes, and each image's two arrays, ours first."""
    processes = []
    for out, variables in ((folder / "with", PLUGIN), (folder / "without", {})):
        out.mkdir()
        processes.append(run([str(word).format(out=out) for word in command], **variables))
    images = {}
    for path in (folder / "without").iterdir():
        ours, theirs = sitk.ReadImage(folder / "with" / path.name), sitk.ReadImage(path)
        assert ours.IsSameImageGeometryAs(theirs)
        images[path.stem] = sitk.GetArrayFromImage(ours), sitk.GetArrayFromImage(theirs)
    return *processes, images


def assert_close(ours, theirs):
    """Integers are identical, and floats within 1e-6 of the largest magnitude."""
    assert ours.dtype == theirs.dtype
    assert np.ptp(theirs) > 0
    np.testing.assert_allclose(ours, theirs, rtol=0, atol=1e-6 * np.abs(theirs).max() * (theirs.dtype.kind == "f"))


def assert_same_iterations(ours, theirs, pattern, usual, worst):
    """The pattern finds the counters and the measure that a program prints at an iteration event."""
    rows = [np.array(re.findall(pattern, process.stdout), dtype=float) for process in (ours, theirs)]
    assert len(rows[1]) > 1
    np.testing.assert_array_equal(rows[0][:, :-1], rows[1][:, :-1])
    errors = np.abs(rows[0][:, -1] / rows[1][:, -1] - 1)
    assert np.median(errors) <= usual
    assert errors.max() <= worst


@pytest.fixture(params=["phantom", "mr_t1_head.nii.gz"])
def head(request, tmp_path):
    """A real MR image, or an ellipsoid of two tissues under a bias."""
    if request.param != "phantom":
        return DATA / request.param if (DATA / request.param).exists() else pytest.skip("the real images are absent")
    z, y, x = np.ogrid[-1:1:24j, -1:1:60j, -1:1:57j]
    radius = np.sqrt(x**2 + y**2 + z**2)
    pixels = (20 + 100 * (radius < 0.9) + 50 * (radius < 0.6)) * np.exp(0.2 * x - 0.1 * y * z)
    image = sitk.GetImageFromArray((pixels + np.random.default_rng(1).normal(0, 3, pixels.shape)).astype(np.float32))
    image.SetSpacing((2.5, 3, 6))
    sitk.WriteImage(image, tmp_path / "head.nii")
    return tmp_path / "head.nii"


def test_simpleitk_n4(head, tmp_path):
    ours, theirs, images = run_both_ways(tmp_path, [sys.executable, REGISTRATION, "n4", head, "{out}"])
    assert device_runs(ours, "N4BiasFieldCorrection") == device_runs(ours, "BSplineControlPoint") == 1
    assert_same_iterations(ours, theirs, r"(\d+) (\d+) (\S+)", *N4_CONVERGENCE_ERRORS)
    np.testing.assert_allclose(*images["bias"], rtol=1e-3)
    np.testing.assert_allclose(*images["corrected"], rtol=1e-3)


@pytest.mark.parametrize("options", ["", "-x {mask} -w {head} -b [100]"], ids=["plain", "mask, weights and padding"])
def test_ants_n4(head, tmp_path, options):
    sitk.WriteImage(sitk.OtsuThreshold(sitk.ReadImage(head), 0, 1), tmp_path / "mask.nii")
    options = options.format(mask=tmp_path / "mask.nii", head=head)
    outputs = "[{out}/corrected.nii,{out}/bias.nii]"
    command = ants(f"N4BiasFieldCorrection -d 3 -v 1 -i {head} -c [5x4x3] {options} -o {outputs}")
    ours, theirs, images = run_both_ways(tmp_path, command)
    assert device_runs(ours, "N4BiasFieldCorrection") == device_runs(ours, "BSplineControlPoint") == 1
    assert_same_iterations(ours, theirs, r"Iteration (\d+) \(of (\d+)\).*value = (\S+)", *N4_CONVERGENCE_ERRORS)
    np.testing.assert_allclose(*images["bias"], rtol=1e-3)
    np.testing.assert_allclose(*images["corrected"], rtol=1e-3)


def test_simpleitk_resample(scan):
    ours, _, images = run_both_ways(scan.parent, [sys.executable, REGISTRATION, "resample", scan, "{out}"])
    assert device_runs(ours, "Resample") == len(images) == 3
    for pair in images.values():
        assert_close(*pair)


def test_simpleitk_demons(scan):
    ours, theirs, images = run_both_ways(scan.parent, [sys.executable, REGISTRATION, "demons", scan, "{out}"])
    assert device_runs(ours, "DemonsRegistration") == 1
    assert_same_iterations(ours, theirs, r"(\d+) (\S+)", 1e-9, 1e-9)
    assert_close(*images["field"])


@pytest.mark.parametrize("transforms", ["affine.mat", "field.nii affine.mat"])
@pytest.mark.parametrize("interpolator", ["Linear", "BSpline", "GenericLabel"])
def test_ants_apply_transforms(scan, interpolator, transforms):
    image = sitk.ReadImage(scan)
    affine = sitk.AffineTransform((0.98, 0.1, 0, -0.09, 1.03, 0.02, 0.01, 0, 1), (1.3, -0.7, 0.4), (23, 16, 20))
    sitk.WriteTransform(affine, scan.with_name("affine.mat"))
    field = sitk.GetImageFromArray(1.5 * np.sin(np.moveaxis(np.indices(image.GetSize()[::-1]), 0, -1) / 5), True)
    field.CopyInformation(image)
    sitk.WriteImage(field, scan.with_name("field.nii"))
    if interpolator == "GenericLabel":
        sitk.WriteImage(sitk.Cast(sitk.Abs(image) / 100, sitk.sitkUInt8), scan)

    options = " ".join(f"-t {scan.with_name(name)}" for name in transforms.split())
    command = ants(f"antsApplyTransforms -d 3 -i {scan} -r {scan} -n {interpolator} {options} -o {{out}}/warped.nii")
    ours, _, images = run_both_ways(scan.parent, command)
    assert device_runs(ours, "Resample") == 1
    assert_close(*images["warped"])
