"""itkcl.dask against the whole image's result, on a real cluster of two processes on the loopback interface."""

import os

import distributed
import itk
import itkcl
import itkcl.dask
import numpy as np
import pytest
import zarr
from support import assert_same, examples_of, in_itk, make_pixels, run_python

PIXELS = make_pixels((21, 40, 50), "int16")
TURN = [[0.8, -0.6, 0], [0.6, 0.8, 0], [0, 0, -1]]
GEOMETRY = {"spacing": (0.5, 1, 3), "origin": (1e6, -20, 7), "direction": TURN}


def whole_result(pipeline):
    image = itk.image_from_array(PIXELS)
    image.SetSpacing(GEOMETRY["spacing"])
    image.SetOrigin(GEOMETRY["origin"])
    image.SetDirection(np.array(TURN, float))
    with in_itk():
        filters = pipeline(image)
        filters[-1].Update()
        return itk.array_from_image(filters[-1].GetOutput())


def smooth(image):
    median = itk.MedianImageFilter.New(image, Radius=[2, 1, 1])
    return median, itk.DiscreteGaussianImageFilter.New(median.GetOutput(), Variance=4)


def straighten(image):
    grid = {"Size": [45, 50, 30], "OutputSpacing": [1, 1, 2], "OutputOrigin": [1e6 - 24, -20, -52]}
    return [itk.ResampleImageFilter.New(image, DefaultPixelValue=-5, **grid)]


@pytest.fixture(scope="module")
def cluster():
    options = {"n_workers": 2, "threads_per_worker": 2, "host": "127.0.0.1", "dashboard_address": None}
    options["scheduler_kwargs"] = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
    with distributed.LocalCluster(**options, env={"ITKCL_MODE": "device"}) as made:
        yield made


def test_zarr_to_zarr_on_a_cluster(tmp_path, cluster):
    source = zarr.create_array(tmp_path / "scan.zarr", data=PIXELS, chunks=(8, 16, 32))
    with distributed.Client(cluster) as client:
        assigned = itkcl.dask.assign_devices(client)
        assert {address: [device] for address, device in assigned.items()} == client.run(itkcl.get_devices)
        itkcl.dask.apply(smooth, source, **GEOMETRY).to_zarr(tmp_path / "smooth.zarr")
        reports = "".join(client.run(itkcl.report).values())
    assert "MedianImageFilter" in reports
    assert "ITK CPU" not in reports
    assert_same(zarr.open_array(tmp_path / "smooth.zarr")[:], whole_result(smooth))


def test_the_manuals_example(tmp_path, cluster):
    zarr.create_array(tmp_path / "scan.zarr", data=PIXELS, chunks=(8, 16, 32))
    with distributed.Client(cluster) as client:
        client.run(os.chdir, tmp_path)  # Where the workers of the example's own cluster would be.
    (example,) = examples_of("docs/scale.md")
    finished = run_python("-c", example, cwd=tmp_path, DASK_SCHEDULER_ADDRESS=cluster.scheduler_address)
    assert finished.returncode == 0, finished.stderr

    image = itk.image_from_array(PIXELS)
    image.SetSpacing((0.5, 0.5, 2))
    with in_itk():
        whole = itk.discrete_gaussian_image_filter(itk.median_image_filter(image, radius=2), variance=4)
    assert_same(zarr.open_array(tmp_path / "smooth.zarr")[:], whole)


def test_another_grid_reads_only_what_it_needs():
    class Watched:
        shape, dtype, largest = PIXELS.shape, PIXELS.dtype, 0

        def __getitem__(self, box):
            Watched.largest = max(Watched.largest, PIXELS[box].size)
            return PIXELS[box]

    result = itkcl.dask.apply(straighten, Watched(), chunks=(10, 20, 20), **GEOMETRY).compute(scheduler="threads")
    assert_same(result, whole_result(straighten))
    assert (result != -5).mean() > 0.2
    assert Watched.largest < PIXELS.size / 2


def test_an_opening_by_a_box_has_no_seams():
    def opening(image):
        return [itk.GrayscaleMorphologicalOpeningImageFilter.New(image, Kernel=itk.FlatStructuringElement[3].Box(2))]

    itkcl.set_mode("auto")
    assert_same(itkcl.dask.apply(opening, PIXELS, chunks=16).compute(scheduler="threads"), whole_result(opening))


@pytest.mark.parametrize(
    ("pipeline", "error", "message"),
    [
        (lambda image: itk.OtsuThresholdImageFilter.New(image), ValueError, "needs all of the image"),
        (lambda image: itk.RescaleIntensityImageFilter.New(image), ValueError, "RescaleIntensityImageFilter gives"),
        (lambda image: smooth(image)[-1], ValueError, "must return all of its filters"),
        (lambda image: image, TypeError, "must return its filters"),
    ],
)
def test_refusals(pipeline, error, message):
    with pytest.raises(error, match=message):
        itkcl.dask.apply(pipeline, PIXELS, chunks=16)
