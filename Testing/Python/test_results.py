"""Substitution leaves every pixel as it was."""

from pathlib import Path

import itk
import itkcl
import numpy as np
import pytest
from support import assert_parity, assert_same, count_runs, in_itk, make_pixels, on_device

PIXEL_TYPES = ["uint8", "int16", "uint16", "float32", "float64"]
DATA = Path(__file__).parents[3] / "shared" / "data"
REAL_IMAGES = sorted(path for end in (".gz", ".mha", ".nrrd", ".png", ".tif", "dicom") for path in DATA.glob("*" + end))


def segment(image):
    median = itk.median_image_filter(image, radius=1)
    smooth = itk.discrete_gaussian_image_filter(median, sigma=2 * image.GetSpacing()[0])
    otsu = itk.OtsuThresholdImageFilter.New(smooth, inside_value=0, outside_value=1)
    otsu.Update()
    statistics = itk.StatisticsImageFilter.New(smooth)
    statistics.Update()
    exact = [median, smooth, otsu.GetOutput(), otsu.GetThreshold(), statistics.GetMinimum(), statistics.GetMaximum()]
    return exact, [statistics.GetMean(), statistics.GetSigma()]


def assert_same_segmentation(image):
    with on_device("Median", "DiscreteGaussian", "OtsuThreshold", "Statistics"):
        ours, our_moments = segment(image)
    with in_itk():
        theirs, their_moments = segment(image)
    for our_result, their_result in zip(ours, theirs, strict=True):
        assert_same(our_result, their_result)
    assert 0 < np.mean(np.asarray(ours[2])) < 1
    # ITK's own sums depend on its threads in their last bits.
    assert our_moments == pytest.approx(their_moments, rel=1e-12)


@pytest.mark.parametrize("shape", [(61, 47), (13, 31, 37)], ids=["2D", "3D"])
@pytest.mark.parametrize("dtype", PIXEL_TYPES)
def test_pipeline_on_a_generated_image(shape, dtype):
    image = itk.image_from_array(make_pixels(shape, dtype))
    image.SetSpacing([0.5, 1, 3][: len(shape)])
    assert_same_segmentation(image)


@pytest.mark.parametrize("path", [path for path in REAL_IMAGES if "_4d" not in path.name], ids=lambda path: path.name)
def test_pipeline_on_a_real_image(path):
    # A pixel type turns colour into luminance.
    assert_same_segmentation(itk.imread(path, itk.UC if path.suffix == ".png" else None))


def test_four_dimensions_stay_in_itk_and_the_report_says_so():
    pixels = make_pixels((3, 4, 5, 6), "int16")
    with in_itk():
        theirs = itk.median_image_filter(pixels)
    with itkcl.enable():
        assert_same(itk.median_image_filter(pixels), theirs)
    assert not count_runs("")
    assert "itk::MedianImageFilter<itk::Image<short, 4u>" in itkcl.report()


@pytest.mark.parametrize("dtype", PIXEL_TYPES)
def test_binary_threshold_to_the_default_type_and_to_bytes(dtype):
    image = itk.image_from_array(make_pixels((9, 10, 11), dtype))
    for types in ({}, {"ttype": (type(image), itk.Image[itk.UC, 3])}):
        assert_parity(
            lambda types=types: itk.binary_threshold_image_filter(image, lower_threshold=90, **types), "BinaryThreshold"
        )


VIEWS = {
    "contiguous": lambda a: a,
    "flipped rows": lambda a: a[::-1],
    "flipped columns": lambda a: a[:, ::-1],
    "transposed": lambda a: a.T,
    "strided": lambda a: a[1:, ::2],
    "read-only": lambda a: np.broadcast_to(a, a.shape),
}


@pytest.mark.filterwarnings("ignore:Because the input array was not contiguous")
@pytest.mark.parametrize("view", VIEWS)
@pytest.mark.parametrize("source", [np.arange(35, dtype="float32").reshape(5, 7), make_pixels((5, 7, 6), "int16")])
def test_numpy_views(view, source):
    pixels = VIEWS[view](source.copy())
    radius = [2, 1, 0][: source.ndim]
    assert_parity(lambda: itk.median_image_filter(pixels, radius=radius), "Median")
    assert_same(pixels, VIEWS[view](source))


def test_an_array_gives_an_array_that_outlives_its_filter():
    pixels = make_pixels((20, 30), "uint8")
    with on_device("BinaryThreshold", "BinaryThreshold"):
        mask = itk.binary_threshold_image_filter(pixels, lower_threshold=90, inside_value=1)
        itk.binary_threshold_image_filter(pixels, lower_threshold=0, inside_value=2)
    assert isinstance(mask, np.ndarray)
    assert_same(mask, (pixels >= 90).astype("uint8"))


def test_a_write_through_a_view_is_seen_by_the_next_filter():
    with on_device("Median", "Statistics"):
        median = itk.median_image_filter(itk.image_from_array(make_pixels((20, 30), "int16")))
        itk.array_view_from_image(median)[3, 4] = 5000
        statistics = itk.StatisticsImageFilter.New(median)
        statistics.Update()
    assert statistics.GetMaximum() == 5000


def test_a_connected_pipeline_with_released_intermediates():
    image = itk.image_from_array(make_pixels((13, 31, 37), "float32"))

    def work():
        median = itk.MedianImageFilter.New(image, radius=1, release_data_flag=True)
        gaussian = itk.DiscreteGaussianImageFilter.New(median, variance=2.0, release_data_flag=True)
        otsu = itk.OtsuThresholdImageFilter.New(gaussian)
        otsu.Update()
        return itk.array_from_image(otsu.GetOutput())

    assert_parity(work, "Median", "DiscreteGaussian", "OtsuThreshold")


def test_filters_inside_itks_composites():
    image = itk.image_from_array(make_pixels((61, 47), "uint8"))
    assert_parity(lambda: itk.kappa_sigma_threshold_image_filter(image), "BinaryThreshold")
