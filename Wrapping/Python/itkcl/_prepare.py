"""Importing this readies the process for the extension, which runs on the ITK inside the itk package."""

import contextlib
import ctypes
from importlib import metadata
from pathlib import Path

import itk


def _check_itk() -> None:
    required = next(line for line in metadata.requires("itkcl") or () if line.startswith("itk=="))
    if required != f"itk=={itk.__version__}":
        raise ImportError(f"itkcl was built for {required}, but this is itk {itk.__version__}")

    # The extension finds ITK by a relative path, and must not load a second copy.
    expected, found = Path(__file__).parents[1] / "itk", Path(itk.__file__).parent
    if expected.resolve() != found.resolve():
        raise ImportError(f"itkcl needs itk in the same folder as itself, at {expected}, but itk is at {found}")


_check_itk()

# This loads ITK's globals. It also fixes the default threader, or ITK's own filters would lose TBB once we are loaded.
itk.MultiThreaderBase.GetGlobalDefaultThreader()

# The machine's or the conda environment's loader knows best where the drivers are. Without one, the extension gets
# the copy beside it.
with contextlib.suppress(OSError):
    ctypes.CDLL("libOpenCL.so.1")
