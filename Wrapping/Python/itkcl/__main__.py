"""`python -m itkcl script.py [argument ...]` runs an unchanged script with substitution on."""

import argparse
import runpy
import sys
from pathlib import Path

from . import enable, get_devices, list_devices


def _print_devices() -> None:
    selected = get_devices()
    for device in list_devices():
        mark = "*" if device in selected else " "
        print(
            f"{mark} {device.index}: {device.name} ({device.type}, {device.memory / 2**30:.1f} GiB, {device.platform})"
        )
    if not selected:
        sys.exit("itkcl: there is no OpenCL device; drivers are registered in /etc/OpenCL/vendors")


def _main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m itkcl",
        usage="%(prog)s script.py [argument ...]\n       %(prog)s --devices",
        description="Runs a script with itk's filters on an OpenCL device.",
        epilog="ITKCL_DEVICE, ITKCL_MODE and ITKCL_LOG choose the device, when it is used, and what is logged.",
    )
    parser.add_argument("--devices", action="store_true", help="list the devices, with * on the selected ones")
    parser.add_argument("command", nargs=argparse.REMAINDER, help="the script and its arguments")
    options = parser.parse_args()

    if options.devices == bool(options.command):
        parser.error("give either a script or --devices")
    if options.devices:
        try:
            _print_devices()
        except ValueError as error:
            sys.exit(f"itkcl: {error}")
        return

    script = Path(options.command[0])
    if not script.is_file():
        parser.error(f"there is no file {script}")
    sys.argv = options.command
    # As Python does for a script, in place of the working folder that -m put there.
    if not sys.flags.safe_path:
        sys.path[0] = str(script.resolve().parent)
    enable()
    runpy.run_path(options.command[0], run_name="__main__")


if __name__ == "__main__":
    _main()
