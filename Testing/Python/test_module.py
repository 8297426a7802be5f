"""What can be checked of the module without an ITK build tree: its wrapping, its dependencies and its layers."""

import ast
import os
import re
import subprocess
from collections import defaultdict
from importlib import metadata
from pathlib import Path

import pytest
from support import LISTED, ROOT

SOURCES = sorted(path for end in ("h", "cxx", "cl") for path in (ROOT / "Modules").rglob("*." + end))
LAYERS = [
    *re.search(r"itkcl_add_modules\((.*)\)", (ROOT / "Modules" / "CMakeLists.txt").read_text())[1].split(),
    "Factory",
]


def includes_of(path):
    return re.findall(r'^# *include ["<](.*)[">]', path.read_text(encoding="utf-8"), re.MULTILINE)


def layer_of(path):
    return path.relative_to(ROOT / "Modules").parts[0]


@pytest.fixture(scope="module")
def dependencies():
    listing = ["cmake", "-P", ROOT / "CMake" / "ListItkModules.cmake"]
    return subprocess.run(listing, check=True, capture_output=True, text=True).stderr.strip().split(";")


def test_every_listed_filter_is_wrapped_with_its_superclass(dependencies, tmp_path):
    configuration = metadata.distribution("itk-core").locate_file("itk/Configuration")
    options = [f"-DCONFIGURATION={configuration}", "-DMODULES=" + ";".join(dependencies)]
    subprocess.run(["cmake", "-S", Path(__file__).parent / "WrapListing", "-B", tmp_path, *options], check=True)

    wrapped = defaultdict(set)
    for path in [tmp_path / "wrapped.txt", *(configuration / f"{module}Config.py" for module in dependencies)]:
        for row in re.findall(r"\('\w+', '[\w:]+', '\w+', \w+, '.*'\)", path.read_text()):
            name, *_, arguments = ast.literal_eval(row)
            wrapped[name].add(arguments)
    assert len(LISTED) > 100
    for name, is_substituted in LISTED.items():
        superclass = name if is_substituted else "CL" + name.replace("ImageFilter", "Base")
        assert wrapped["CL" + name], name
        assert wrapped["CL" + name] <= wrapped[superclass], name
    assert len(wrapped["CLMedianImageFilter"]) == 10  # Five pixel types, in 2D and 3D.


def test_dependencies_are_the_modules_whose_headers_are_included(dependencies):
    prefix = Path(os.environ["CONDA_PREFIX"])
    (headers,) = prefix.glob("include/ITK-*")
    modules = {path.stem for path in prefix.glob("lib/cmake/ITK-*/Modules/ITK*.cmake")}
    groups = set()
    for name in {name for path in SOURCES for name in includes_of(path) if (headers / name).is_file()}:
        # An installed ITK has one folder of headers, but a class's documentation names its module.
        groups.update(re.findall(r"\\ingroup +(ITK\w+)", (headers / name).read_text(encoding="utf-8")))
    assert groups & modules == set(dependencies)


def test_layers_include_only_those_below():
    owners = {path.name: layer_of(path) for path in SOURCES if path.parent.name == "include"}
    owners |= {f"itkcl/{path.name}": layer_of(path) for path in SOURCES if path.parent.name == "itkcl"}
    owners |= {f"itkcl/kernels/{path.stem}.h": layer_of(path) for path in SOURCES if path.suffix == ".cl"}
    upwards = [
        (path.name, name)
        for path in SOURCES
        for name in includes_of(path)
        if name in owners and LAYERS.index(owners[name]) > LAYERS.index(layer_of(path))
    ]
    assert {layer_of(path) for path in SOURCES} == set(LAYERS)
    assert not upwards


def test_only_the_runtime_calls_opencl():
    call = re.compile(r"\bcl::|\bcl[A-Z]\w+\(|CL/opencl\.hpp")
    callers = {layer_of(path) for path in SOURCES if call.search(path.read_text(encoding="utf-8"))}
    assert callers == {"Runtime"}
