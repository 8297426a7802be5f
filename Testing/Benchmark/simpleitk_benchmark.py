"""Times the reference workloads through SimpleITK, host to host. Run it with and without ITK_AUTOLOAD_PATH."""

import statistics
import time

import numpy as np
import SimpleITK as sitk

SHAPE = (256, 512, 512)
SECONDS_PER_CASE = 1.5


def make_tissue():
    generator = np.random.default_rng(1)
    noise = sitk.GetImageFromArray(generator.standard_normal(SHAPE, dtype=np.float32))
    smooth = sitk.GetArrayFromImage(sitk.SmoothingRecursiveGaussian(noise, 4))
    deviation = smooth[16:-16, 16:-16, 16:-16].std()  # The edges are louder.
    return sitk.GetImageFromArray(300 / deviation * smooth + 30 * generator.standard_normal(SHAPE, dtype=np.float32))


def median_milliseconds(work):
    """Of up to 21 runs after a first one. A result is freed outside the clock."""
    work()
    times = []
    while len(times) < 21 and sum(times) < SECONDS_PER_CASE:
        start = time.perf_counter()
        result = work()
        times.append(time.perf_counter() - start)
        del result
    return 1e3 * statistics.median(times)


floats = make_tissue()
shorts = sitk.Cast(floats, sitk.sitkInt16)

# The longest come first, as they are what makes the auto mode open the device.
cases = {
    "Median, radius 2": lambda: sitk.Median(shorts, (2, 2, 2)),
    "Median, radius 1": lambda: sitk.Median(shorts, (1, 1, 1)),
    "DiscreteGaussian": lambda: sitk.DiscreteGaussian(floats, 4.0),
    "OtsuThreshold": lambda: sitk.OtsuThreshold(floats, 1, 0, 256),
    "Statistics": lambda: sitk.StatisticsImageFilter().Execute(floats),
    "BinaryThreshold": lambda: sitk.BinaryThreshold(floats, 100, 1e30),
}
for name, work in cases.items():
    print(f"{name:18} {median_milliseconds(work):9.2f} ms", flush=True)
