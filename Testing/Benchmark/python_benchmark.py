"""Times the reference workloads in Python, host to host, as `itkcl-benchmark --measures host` does in C++."""

import argparse
import statistics
import time

import itk
import itkcl
import numpy as np


def make_tissue(shape):
    """Noise blurred with sigma 4 to a deviation of 300, plus noise of deviation 30, as in Workloads.cxx."""
    generator = np.random.default_rng(0)
    margin = 16  # A repeated edge would be far louder than the rest.
    noise = np.pad(generator.standard_normal(shape, dtype="float32"), margin, mode="wrap")
    smooth = itk.discrete_gaussian_image_filter(noise, sigma=4, maximum_error=1e-4)[(slice(margin, -margin),) * 3]
    return smooth * (300 / smooth.std()) + 30 * generator.standard_normal(shape, dtype="float32")


def make_cases(tissue):
    """Each is a name, the functional form, the image types, the input and the parameters."""
    floats, shorts = itk.image_from_array(tissue), itk.image_from_array(tissue.astype("int16"))
    f32, i16, u8 = type(floats), type(shorts), itk.Image[itk.UC, 3]
    return [
        ("BinaryThreshold", itk.binary_threshold_image_filter, (f32, u8), floats, {"lower_threshold": 100}),
        ("Statistics", itk.statistics_image_filter, (f32,), floats, {}),
        ("OtsuThreshold", itk.otsu_threshold_image_filter, (f32, u8), floats, {"number_of_histogram_bins": 256}),
        ("DiscreteGaussian, sigma 2", itk.discrete_gaussian_image_filter, (f32, f32), floats, {"sigma": 2}),
        ("Median, radius 1", itk.median_image_filter, (i16, i16), shorts, {"radius": 1}),
        ("Median, radius 2", itk.median_image_filter, (i16, i16), shorts, {"radius": 2}),
    ]


def run_object(function, types, image, parameters):
    process = function.process_object[types].New(image, **parameters)
    process.Update()
    return process


def run_function(function, types, image, parameters):
    return function(image, ttype=types, **parameters)


def time_once(run, case):
    start = time.perf_counter()
    result = run(*case)
    seconds = time.perf_counter() - start
    del result  # Its release is outside the clock.
    return seconds


def median_milliseconds(run, case, runs):
    """After a warm-up. Like the C++ benchmark, it stops repeating after 1.5 s."""
    time_once(run, case)
    warm = time.perf_counter() + 0.02
    while time.perf_counter() < warm:
        time_once(run, case)
    samples = []
    while len(samples) < runs and sum(samples) < 1.5:
        samples.append(time_once(run, case))
    return 1e3 * statistics.median(samples)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=21, help="the most runs of a case (default: 21)")
    parser.add_argument("--size", type=int, nargs=3, default=[512, 512, 256], metavar=("X", "Y", "Z"))
    options = parser.parse_args()
    if min(options.runs, *options.size) < 1:
        parser.error("the runs and the size must be positive")

    # A warm process has the device open and the kernels loaded.
    mode = itkcl.get_mode()
    itkcl.enable()
    itkcl.set_mode("device")
    cases = make_cases(make_tissue(options.size[::-1]))
    for _, *case in cases:
        run_object(*case)
    itkcl.set_mode(mode)
    itkcl.reset_report()

    print(f"Device: {itkcl.get_devices()[0].name}; mode {mode}\n")
    print("| Workload | `New()`, `Update()` (ms) | Function (ms) |\n|---|---|---|")
    for name, *case in cases:
        times = [median_milliseconds(run, case, options.runs) for run in (run_object, run_function)]
        print(f"| {name} | {times[0]:.2f} | {times[1]:.2f} |", flush=True)
    print("\n" + itkcl.report(), end="")


if __name__ == "__main__":
    main()
