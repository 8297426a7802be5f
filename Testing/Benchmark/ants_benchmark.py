"""Times whole runs of unmodified ANTs programs, with and without the plug-in, and compares their outputs.

Usage: ants_benchmark.py PLUGIN_FOLDER MR_IMAGE LARGE_IMAGE, with ANTs on the PATH.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

AFFINE = """#Insight Transform File V1.0
Transform: AffineTransform_double_3_3
Parameters: 0.98 0.1 0.03 -0.09 1.03 0.02 -0.03 0.01 1 1.3 -0.7 0.4
FixedParameters: 0 0 0
"""
NIFTI_TYPES = {2: "u1", 4: "i2", 8: "i4", 16: "f4", 64: "f8", 512: "u2", 768: "u4"}


def read_pixels(path):
    """Of an uncompressed NIfTI-1 file, as ITK writes it."""
    data = path.read_bytes()
    return np.frombuffer(data, NIFTI_TYPES[int.from_bytes(data[70:72], "little")], offset=352).astype(float)


def time_runs(command, output, **variables):
    """The median of three, or of fewer once they have taken three seconds."""
    times = []
    while len(times) < 3 and sum(times) < 3:
        start = time.perf_counter()
        subprocess.run([*command, "-o", output], env=os.environ | variables, check=True)
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def compare(name, command, plugin, folder):
    ours, theirs = folder / "ours.nii", folder / "theirs.nii"
    subprocess.run(  # Fills the kernel cache.
        [*command, "-o", ours], env=os.environ | {"ITK_AUTOLOAD_PATH": plugin, "ITKCL_LOG": "summary"}, check=True
    )
    with_plugin = time_runs(command, ours, ITK_AUTOLOAD_PATH=plugin)
    without = time_runs(command, theirs)
    expected = read_pixels(theirs)
    difference = np.abs(read_pixels(ours) - expected).max() / np.abs(expected).max()
    print(f"| {name} | {expected.size} | {without:.2f} | {with_plugin:.2f} | {difference:.1g} |", flush=True)


def main(plugin, image, large):
    print("| Program | Voxels | Alone, s | With the plug-in, s | Largest difference, of the largest value |")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        affine = folder / "affine.txt"
        affine.write_text(AFFINE)
        for shrink in ("4", "2"):
            command = ["N4BiasFieldCorrection", "-d", "3", "-i", image, "-s", shrink]
            compare(f"N4BiasFieldCorrection -s {shrink}", command, plugin, folder)
        for source, interpolators in (
            (image, "Linear BSpline LanczosWindowedSinc"),
            (large, "NearestNeighbor BSpline"),
        ):
            for interpolator in interpolators.split():
                command = ["antsApplyTransforms", "-d", "3", "-i", source, "-r", source, "-t", affine]
                compare(f"antsApplyTransforms -n {interpolator}", [*command, "-n", interpolator], plugin, folder)


if __name__ == "__main__":
    main(*sys.argv[1:])
