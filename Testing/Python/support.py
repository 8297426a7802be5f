"""What the Python tests share."""

import os
import re
import subprocess
import sys
from collections import Counter
from contextlib import contextmanager
from pathlib import Path

import itkcl
import numpy as np

ROOT = Path(__file__).parents[2]

# From the table that the build makes of the filter list: for ITK's name of each class, whether it is substituted.
LISTED = {
    name: types != "Named only"
    for name, types in re.findall(
        r"^\| `itk::(?:\w+::)?CL(\w+)` \| (.*?) \|",
        (ROOT / "docs" / "filters.md").read_text(encoding="utf-8"),
        re.MULTILINE,
    )
}


def make_pixels(shape, dtype, seed=0):
    """Bands and noise, which fit every pixel type."""
    bands = sum(np.indices(shape)) // 7 % 3 * 60
    return (bands + np.random.default_rng(seed).uniform(0, 100, shape)).astype(dtype)


def count_runs(place):
    """From the report, how often each filter ran in the place that starts with these words."""
    runs = Counter()
    for name, count in re.findall(
        rf"(\w+?)(?:Image)?Filter: (\d+) runs?, [\d.]+ ms, {re.escape(place)}", itkcl.report()
    ):
        runs[name] += int(count)
    return runs


@contextmanager
def on_device(*filters, substitutes=True):
    """Proves that exactly these filters ran, all of them on the device."""
    itkcl.reset_report()
    with itkcl.enable() if substitutes else itkcl.disable():
        yield
    assert count_runs("device") == Counter(filters), itkcl.report()
    assert not count_runs("ITK CPU")


@contextmanager
def in_itk():
    """Proves that no code of ours ran."""
    itkcl.reset_report()
    with itkcl.disable():
        yield
    assert not count_runs("")


def assert_same(ours, theirs):
    np.testing.assert_array_equal(np.asarray(ours), np.asarray(theirs), strict=True)


def assert_parity(work, *filters):
    """Runs `work` with and without substitution. It returns an image or an array."""
    with on_device(*filters):
        ours = work()
    with in_itk():
        assert_same(ours, work())


def run_python(*arguments, cwd=None, **variables):
    return subprocess.run(
        [sys.executable, *arguments], cwd=cwd, env=os.environ | variables, capture_output=True, text=True, timeout=600
    )


def examples_of(page, language="python"):
    """The blocks of code in a page of the manual."""
    text = (ROOT / page).read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)
