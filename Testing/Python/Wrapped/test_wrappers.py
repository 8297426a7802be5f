"""What only ITK's own wrapping of the module offers. CTest runs this in a build of the module."""

import json
from collections import Counter

import itk
import numpy as np
import pytest
from parity_cases import BYTES, LABELS, REALS
from support import LISTED, assert_same, count_runs, examples_of, in_itk, on_device


def test_function_takes_an_image_or_an_array():
    with in_itk():
        theirs = itk.median_image_filter(BYTES, radius=2)
    with on_device("Median", "Median", substitutes=False):
        assert_same(itk.cl_median_image_filter(BYTES, radius=2), theirs)
        assert_same(itk.cl_median_image_filter(np.asarray(BYTES), radius=2), theirs)


def test_the_manuals_example(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    itk.imwrite(BYTES, "scan.nii.gz")
    (example,) = examples_of("docs/remote-module.md")
    names = {}
    with on_device("Median", "Median", "Mean", substitutes=False):
        exec(example, names)
    assert_same(names["smooth"], itk.median_image_filter(BYTES, radius=2))
    assert_same(names["mean"].GetOutput(), itk.mean_image_filter(names["smooth"]))


def test_named_only_function():
    options = {"variance": 1, "lower_threshold": 4, "upper_threshold": 10}
    with on_device("CannyEdgeDetection", substitutes=False):
        ours = itk.cl_canny_edge_detection_image_filter(REALS, **options)
    assert_same(ours, itk.canny_edge_detection_image_filter(REALS, **options))


def test_named_only_filter_has_its_additions():
    statistics = itk.CLLabelStatisticsImageFilter.New(REALS, LabelInput=LABELS)
    statistics.Update()
    places = np.argwhere(np.asarray(LABELS) == 2)[:, ::-1] * LABELS.GetSpacing()
    assert list(statistics.GetCentroid(2)) == pytest.approx(places.mean(axis=0))
    assert statistics.GetPhysicalSize(2) == 3 * len(places)
    assert statistics.GetValidLabelValues() == tuple(np.unique(LABELS))


@pytest.mark.parametrize("name", [name for name, substituted in LISTED.items() if substituted])
def test_is_a_subclass_of_itks_filter(name):
    ours, theirs = getattr(itk, "CL" + name), getattr(itk, name)
    assert ours.keys()
    for types in ours:
        assert issubclass(ours[types], theirs[types])


def test_chain_is_uploaded_and_downloaded_once(tmp_path):
    def run(prefix):
        median = getattr(itk, prefix + "MedianImageFilter").New(BYTES, ReleaseDataFlag=True)
        mean = getattr(itk, prefix + "MeanImageFilter").New(median, ReleaseDataFlag=True)
        relabel = getattr(itk, prefix + "RelabelComponentImageFilter")[type(BYTES), type(BYTES)].New(mean)
        relabel.ReleaseDataFlagOn()
        last = getattr(itk, prefix + "GradientMagnitudeImageFilter").New(relabel)
        last.Update()
        return itk.array_from_image(last.GetOutput())

    trace = tmp_path / "trace.json"
    itk.CLSettings.SetProfile(str(trace))
    with on_device("Median", "Mean", "RelabelComponent", "GradientMagnitude", substitutes=False):
        ours = run("CL")
    itk.CLSettings.SetProfile("")
    events = json.loads(trace.read_text(encoding="utf-8"))
    moves = Counter(event["cat"] for event in events if event["args"].get("bytes") == np.asarray(BYTES).nbytes)
    assert moves == {"upload": 1, "download": 1}
    assert_same(ours, run(""))


def test_filter_says_where_it_ran():
    median = itk.CLMedianImageFilter.New(BYTES)
    median.Update()
    assert median.RanOnDevice()
    assert itk.down_cast(median).GetNameOfClass() == "CLMedianImageFilter"

    itk.CLSettings.SetMode("off")
    median.SetRadius(2)
    median.Update()
    assert not median.RanOnDevice()
    assert median.GetFallbackReason() == "the mode is off"
    assert count_runs("ITK CPU") == {"Median": 1}


def test_devices():
    names = itk.CLSettings.ListDevices()
    itk.CLSettings.SelectDevices(str(len(names) - 1))
    assert itk.CLSettings.GetDevices() == names[-1:]
    with pytest.raises(RuntimeError, match="no such device"):
        itk.CLSettings.SelectDevices("no such device")
    assert itk.CLSettings.GetDevices() == names[-1:]


@pytest.mark.parametrize(
    ("name", "value"), [("Mode", "off"), ("Log", "runs"), ("MemoryLimit", 5 << 32), ("CacheDirectory", "kernels ü")]
)
def test_setting_is_kept(name, value):
    getattr(itk.CLSettings, "Set" + name)(value)
    assert getattr(itk.CLSettings, "Get" + name)() == value


def test_unknown_mode_is_refused():
    with pytest.raises(RuntimeError, match='"fast" is none of auto, device and off'):
        itk.CLSettings.SetMode("fast")
    assert itk.CLSettings.GetMode() == "device"
