"""The manual's examples in Python and CMake, and its links. Testing/Docs has the examples in C++."""

import re
from pathlib import Path

import itk
import pytest
from support import ROOT, assert_same, examples_of, in_itk, make_pixels, on_device, run_python

PAGES = ["README.md", *sorted(f"docs/{path.name}" for path in (ROOT / "docs").glob("*.md"))]


def test_every_example_has_a_test():
    # test_dask.py runs that of scale.md, and Wrapped/test_wrappers.py that of remote-module.md.
    tested = ["README.md", "docs/python.md", "docs/remote-module.md", "docs/scale.md"]
    assert [page for page in PAGES for _ in examples_of(page)] == tested


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_median_example(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    scan = itk.image_from_array(make_pixels((9, 10, 11), "int16"))
    itk.imwrite(scan, "scan.nii.gz")
    names = {}
    with on_device("Median", substitutes=False):
        exec(examples_of(page)[0], names)
    with in_itk():
        assert_same(names["smooth"], itk.median_image_filter(scan, radius=2))


@pytest.mark.parametrize("example", [example for page in PAGES for example in examples_of(page, "cmake")])
def test_cmake_example_is_from_a_project_that_is_built(example):
    projects = [
        (ROOT / folder / "CMakeLists.txt").read_text() for folder in ("Testing/Package", "Examples/ExternalFilter")
    ]
    assert any(all(line in project for line in example.splitlines()) for project in projects)


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(
        r"\w[`.]?\]\((?!https:)([^)#]*)#?([^)]*)\)", (ROOT / page).read_text(encoding="utf-8")
    ):
        path = (ROOT / page).parent / (target or Path(page).name)
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def test_chart_shows_the_current_figures():
    assert run_python(ROOT / "docs" / "draw_speedup.py").stdout == (ROOT / "docs" / "speedup.svg").read_text()
