"""The package needs nothing from the machine that built it."""

import ast
import re
from pathlib import Path

import itkcl
from elftools.elf.elffile import ELFFile
from itkcl import _native
from support import run_python

PACKAGE = Path(itkcl.__file__).parent
EXTENSION = PACKAGE / "_native.abi3.so"
LOADER = PACKAGE / "libOpenCL.so.1"


def dynamic_entries(path, *kinds):
    with path.open("rb") as file:
        tags = list(ELFFile(file).get_section_by_name(".dynamic").iter_tags())
    return [getattr(tag, kind) for tag in tags for kind in kinds if hasattr(tag, kind)]


def test_run_paths_are_relative():
    assert dynamic_entries(EXTENSION, "rpath", "runpath") == ["$ORIGIN:$ORIGIN/../itk"]
    assert all(re.fullmatch(r"\$ORIGIN[/.]*", path) for path in dynamic_entries(LOADER, "rpath", "runpath"))


def test_only_itks_modules_the_loader_and_the_system_are_linked():
    allowed = r"_ITK\w+Python\.abi3\.so|libOpenCL\.so\.1|(libstdc\+\+|libgcc_s|libm|libc|libpthread|ld-linux.*)\.so\.\d"
    needed = dynamic_entries(EXTENSION, "needed")
    assert [name for name in needed if not re.fullmatch(allowed, name)] == []
    assert next(name for name in needed if "ITK" in name) == "_ITKCommonPython.abi3.so"


def test_debian_12_has_the_symbol_versions():
    for name, newest in ((b"GLIBCXX_3.4.", 30), (b"CXXABI_1.3.", 13), (b"GLIBC_2.", 34)):
        versions = re.findall(re.escape(name) + rb"(\d+)", EXTENSION.read_bytes() + LOADER.read_bytes())
        assert max(map(int, versions)) <= newest


def test_the_carried_loader_looks_for_the_systems_drivers(monkeypatch):
    monkeypatch.delenv("OCL_ICD_VENDORS", raising=False)
    program = "import ctypes, sys; ctypes.CDLL(sys.argv[1]).clGetPlatformIDs(0, None, ctypes.byref(ctypes.c_uint()))"
    result = run_python("-c", program, LOADER, OCL_ICD_DEBUG="15")
    assert "using vendors path '/etc/OpenCL/vendors'" in result.stderr
    assert "Redistributions in binary form" in (PACKAGE / "libOpenCL.LICENSE").read_text()


def test_the_carried_loader_serves_where_there_is_no_driver(tmp_path):
    program = (
        "import ctypes, sys; ctypes.CDLL(sys.argv[1]); import itkcl; print(itkcl.list_devices(), itkcl.is_enabled())"
    )
    result = run_python("-c", program, LOADER, OCL_ICD_VENDORS=str(tmp_path))
    assert (result.returncode, result.stdout, result.stderr) == (0, "[] False\n", "")


def test_the_stub_names_all_of_the_extension():
    stub = ast.parse((PACKAGE / "_native.pyi").read_text())
    declared = {node.name for node in stub.body if isinstance(node, ast.FunctionDef | ast.ClassDef)}
    assert declared == {name for name in dir(_native) if not name.startswith("_")}
    assert (PACKAGE / "py.typed").exists()
