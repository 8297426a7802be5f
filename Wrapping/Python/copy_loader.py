"""copy_loader.py LIBRARY INCLUDE_FOLDER DESTINATION copies the OpenCL loader that a wheel carries, with its licence."""

import re
import sys
from pathlib import Path

DRIVERS = b"/etc/OpenCL/vendors"


def without_prefix(loader: bytes) -> bytes:
    """Conda writes its environment's path into the loader, ahead of the drivers' folder. This takes it out again."""
    return re.sub(rb"(?<=\0)/[^\0]*" + DRIVERS + rb"(?=\0)", lambda path: DRIVERS.ljust(len(path[0]), b"\0"), loader)


library, include_folder, destination = map(Path, sys.argv[1:])
destination.mkdir(exist_ok=True)
(destination / "libOpenCL.so.1").write_bytes(without_prefix(library.read_bytes()))

# The only copy of its licence that ocl-icd installs is the first comment of this header.
header = include_folder / "ocl_icd.h"
if header.exists():
    (destination / "libOpenCL.LICENSE").write_text(header.read_text().partition("*/")[0].removeprefix("/**"))
