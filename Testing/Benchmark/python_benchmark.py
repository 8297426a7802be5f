"""Times every filter from Python, host to host, as `itkcl-benchmark --measures host` does in C++.

The interface itk needs the package itkcl, and simpleitk needs ITK_AUTOLOAD_PATH to name the plug-in's folder.
"""

import argparse
import contextlib
import json
import os
import re
import statistics
import sys
import tempfile
import time
from pathlib import Path

from filter_cases import USUAL, list_cases
from interfaces import AbsentError, Itk, SimpleItk
from workloads import Scene

PROBE_SIDE = 16


@contextlib.contextmanager
def captured_log():
    """Yields a function that gives all that the process has since written to its standard error."""
    with tempfile.TemporaryFile() as file:
        previous = os.dup(2)
        os.dup2(file.fileno(), 2)
        try:
            yield lambda: os.pread(file.fileno(), file.tell(), 0).decode(errors="replace")
        finally:
            os.dup2(previous, 2)
            os.close(previous)


def find_places(log, case):
    """Where each run went: "device <name>" or "ITK CPU (<reason>)"."""
    return re.findall(rf"^itkcl: {case.series.filter}(?:Image)?Filter: (.*)$", log, re.MULTILINE)


def is_substituted(interface, case, probe):
    """Asks a tiny image, since ITK's code can take minutes on the real one."""
    with captured_log() as read_log:
        try:
            interface.prepare(case._replace(given=case.given._replace(size=probe.size)), probe)()
        except RuntimeError as error:
            if "itkcl:" in str(error):  # The device refuses some parameters for so small an image.
                return True
            raise
        return bool(find_places(read_log(), case))


def time_once(run):
    start = time.perf_counter()
    result = run()
    seconds = time.perf_counter() - start
    del result  # Its release is outside the clock.
    return seconds


def measure(interface, case, scene, options):
    run = interface.prepare(case, scene)
    with captured_log() as read_log:
        run()
        samples = [time_once(run)]
        while len(samples) < options.runs and sum(samples) < options.seconds:
            samples.append(time_once(run))
        places = find_places(read_log(), case)[-len(samples) :]
    elsewhere = [place for place in places if not place.startswith("device")]
    return {
        "ms": 1e3 * statistics.median(samples),
        "runs": len(samples),
        "on_device": bool(places) and not elsewhere,
        "where": (elsewhere or places or ["ITK CPU (not substituted)"])[-1],
    }


def try_case(interface, case, scene, probe, options):
    """Without a time, "where" says why not."""
    try:
        if options.mode == "off" or is_substituted(interface, case, probe):
            return measure(interface, case, scene, options)
        return {"on_device": False, "where": "not substituted for the interface's types"}
    except AbsentError:
        return {"on_device": False, "where": "not in this interface"}
    except RuntimeError as error:
        return {"on_device": False, "failed": True, "where": "failed: " + " ".join(str(error).split())}


def parse_sizes(text):
    if not all(re.fullmatch(r"[1-9]\d*(x[1-9]\d*){1,2}", name) for name in text.split(",")):
        raise argparse.ArgumentTypeError("a size is such as 256x256 or 64x64x64")
    return [tuple(map(int, name.split("x"))) for name in text.split(",")]


def parse_options():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("interface", choices=["itk", "simpleitk"])
    parser.add_argument("--filter", type=re.compile, default="", help="a regular expression for the cases' names")
    parser.add_argument("--sizes", type=parse_sizes, help="such as 256x256,64x64x64; if no image, 512x512x256")
    parser.add_argument("--image", type=Path, help="also run the cases on this image's pixels")
    parser.add_argument("--types", nargs="+", choices=USUAL, default=USUAL, help="of the input's pixels")
    parser.add_argument("--mode", choices=["device", "auto", "off"], default="device", help="off times ITK's code")
    parser.add_argument("--runs", type=int, default=21, help="the most runs of a case")
    parser.add_argument("--seconds", type=float, default=1.5, help="a case stops repeating after this long")
    parser.add_argument("--json", type=Path, help="write the report to this file, after each case")
    options = parser.parse_args()
    if options.image and not options.image.is_file():
        parser.error(f"there is no file {options.image}")
    if options.interface == "simpleitk" and options.mode != "off" and "ITK_AUTOLOAD_PATH" not in os.environ:
        parser.error("ITK_AUTOLOAD_PATH must name the plug-in's folder")
    options.sizes = options.sizes or ([] if options.image else [(512, 512, 256)])
    return options


def make_scenes(interface, options):
    if options.image:
        yield Scene.of_pixels(interface.read(str(options.image)))
    yield from map(Scene.of_noise, options.sizes)


def main():
    options = parse_options()
    os.environ.update(ITKCL_MODE=options.mode, ITKCL_LOG="1")
    interface = Itk() if options.interface == "itk" else SimpleItk()
    if options.interface == "itk":
        import itkcl

        itkcl.enable()

    results = {}
    print("| Case | Host, ms | Where |\n|---|--:|---|")
    for scene in make_scenes(interface, options):
        probe = Scene.of_noise((PROBE_SIDE,) * len(scene.size))
        for case in list_cases(scene.size, options.types):
            if options.filter.search(case.name):
                result = try_case(interface, case, scene, probe, options)
                results[case.name] = {"host": result}
                milliseconds = f"{result['ms']:.3f}" if "ms" in result else ""
                print(f"| {case.name} | {milliseconds} | {result['where']} |", flush=True)
                if options.json:
                    report = {"interface": options.interface, "mode": options.mode, "cases": results}
                    options.json.write_text(json.dumps(report))
    if not results:
        sys.exit("no case matches")
    return int(any("failed" in result["host"] for result in results.values()))


if __name__ == "__main__":
    sys.exit(main())
