"""A substitute behaves as ITK's filter does, across the two binaries."""

from concurrent.futures import ThreadPoolExecutor

import itk
import itkcl
import pytest
from support import assert_parity, assert_same, count_runs, in_itk, make_pixels, on_device


@pytest.fixture
def image():
    return itk.image_from_array(make_pixels((13, 31, 37), "int16"))


def test_enable_and_disable_act_at_once(image):
    itkcl.enable()
    assert itkcl.is_enabled()
    itk.median_image_filter(image)
    itkcl.disable()
    assert not itkcl.is_enabled()
    itk.median_image_filter(image)
    assert count_runs("") == count_runs("device") == {"Median": 1}


def test_blocks_restore_the_previous_state():
    with itkcl.enable():
        with itkcl.enable():
            pass
        assert itkcl.is_enabled()
        with itkcl.disable():
            assert not itkcl.is_enabled()
        assert itkcl.is_enabled()
    assert not itkcl.is_enabled()

    with pytest.raises(KeyError), itkcl.enable():
        raise KeyError
    assert not itkcl.is_enabled()


def test_a_live_filter_obeys_disable(image):
    with itkcl.enable():
        median = itk.MedianImageFilter.New(image)
    median.Update()
    assert count_runs("") == count_runs("ITK CPU (substitution is disabled)") == {"Median": 1}


def test_a_substitute_passes_for_itks_class(image):
    with on_device("Median", "Median"):
        median = itk.MedianImageFilter.New(image, radius=2)
        assert median.GetNameOfClass() == "MedianImageFilter"
        assert type(itk.down_cast(median.GetOutput().GetSource())) is type(median)
        assert "Radius: [2, 2, 2]" in str(median)
        median.Update()
        clone = median.Clone()
        clone.SetInput(image)
        clone.Update()


@pytest.mark.parametrize("mode", ["device", "off"])
@pytest.mark.parametrize("name", ["Median", "DiscreteGaussian", "BinaryThreshold", "OtsuThreshold"])
def test_set_multi_threader(image, name, mode):
    """The threader's vtable differs between itk's ABI and that of the libraries beside the headers."""

    def work():
        threader = itk.PlatformMultiThreader.New()
        threader.SetMaximumNumberOfThreads(3)
        process = getattr(itk, name + "ImageFilter").New(image)
        process.SetMultiThreader(threader)
        process.SetNumberOfWorkUnits(3)
        process.Update()
        assert process.GetMultiThreader().GetNameOfClass() == "PlatformMultiThreader"
        return itk.array_from_image(process.GetOutput())

    itkcl.set_mode(mode)
    with itkcl.enable():
        ours = work()
    assert count_runs("device" if mode == "device" else "ITK CPU (the mode is off)")[name] == 1
    with in_itk():
        assert_same(ours, work())


def test_filters_on_both_sides_keep_tbb_and_share_one_clock(image):
    with itkcl.enable():
        filters = [getattr(itk, name + "ImageFilter").New(image) for name in ("Noise", "Median", "Noise", "Statistics")]
    assert {process.GetMultiThreader().GetNameOfClass() for process in filters} == {"TBBMultiThreader"}
    times = [process.GetMTime() for process in filters]
    assert times == sorted(set(times))


def test_a_filter_runs_again_only_after_a_change(image):
    with on_device("Median", "Median", "Median"):
        median = itk.MedianImageFilter.New(image)
        for change in (lambda: None, image.Modified, lambda: median.SetRadius(0)):
            change()
            median.Update()
            median.Update()


def test_what_itk_rejects_raises_the_same_error(image):
    messages = []
    for state in (itkcl.enable, itkcl.disable):
        with state(), pytest.raises(RuntimeError, match="Lower threshold cannot be greater") as raised:
            itk.binary_threshold_image_filter(image, lower_threshold=2, upper_threshold=1)
        messages.append(str(raised.value).rpartition("): ")[2])
    assert messages[0] == messages[1]

    with itkcl.enable(), pytest.raises(RuntimeError, match="Input Primary is required"):
        itk.MedianImageFilter[type(image), type(image)].New().Update()


def test_a_device_failure_raises_with_the_reason_and_can_be_retried(image):
    itkcl.set_memory_limit("1K")
    with itkcl.enable():
        median = itk.MedianImageFilter.New(image)
        with pytest.raises(RuntimeError, match=r"itkcl: MedianImageFilter: .* exceed"):
            median.Update()
    itkcl.set_memory_limit(None)
    with on_device("Median"):
        median.Update()
    with in_itk():
        assert_same(median.GetOutput(), itk.median_image_filter(image))


def test_observers_see_the_start_the_progress_and_the_result(image):
    events = []
    with on_device("Median"):
        median = itk.MedianImageFilter.New(image)
        median.AddObserver(itk.StartEvent(), lambda: events.append("start"))
        median.AddObserver(itk.ProgressEvent(), lambda: events.append(median.GetProgress()))
        median.AddObserver(
            itk.EndEvent(), lambda: events.append(itk.array_view_from_image(median.GetOutput(), update=False).copy())
        )
        median.Update()
    start, *progress, result = events
    assert start == "start"
    assert progress == sorted(progress)
    assert progress[-1] == 1
    with in_itk():
        assert_same(result, itk.median_image_filter(image))


def test_an_observer_can_abort(image):
    aborts = []
    with itkcl.enable():
        median = itk.MedianImageFilter.New(image)
        median.AddObserver(itk.ProgressEvent(), median.AbortGenerateDataOn)
        median.AddObserver(itk.AbortEvent(), lambda: aborts.append(True))
        with pytest.raises(RuntimeError, match="aborted"):
            median.Update()
    assert aborts == [True]
    assert not count_runs("")


def test_an_observer_that_raises_stops_the_update(image):
    with itkcl.enable():
        median = itk.MedianImageFilter.New(image)
        median.AddObserver(itk.ProgressEvent(), lambda: 1 / 0)
        with pytest.raises(RuntimeError, match="error executing the CommandCallable"):
            median.Update()
    assert_parity(lambda: itk.median_image_filter(image), "Median")


def test_eight_threads():
    def work(seed):
        median = itk.median_image_filter(make_pixels((9, 20 + seed % 5, 33), "int16", seed))
        return itk.otsu_threshold_image_filter(median)

    seeds = range(64)
    with in_itk():
        theirs = [work(seed) for seed in seeds]
    with on_device(*["Median", "OtsuThreshold"] * len(seeds)), ThreadPoolExecutor(8) as pool:
        ours = list(pool.map(work, seeds))
    for our_mask, their_mask in zip(ours, theirs, strict=True):
        assert_same(our_mask, their_mask)
