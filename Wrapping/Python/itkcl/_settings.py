"""Each setting starts from its environment variable. Its getter raises ValueError while that is malformed."""

import os
from enum import Enum
from pathlib import Path
from typing import Literal, TypeVar, cast

from . import _native

Mode = Literal["auto", "device", "off"]
Log = Literal["off", "runs", "summary"]

_Choice = TypeVar("_Choice", bound=Enum)


def _choose(choices: type[_Choice], name: str) -> _Choice:
    if name not in choices.__members__:
        raise ValueError(f"the {choices.__name__.lower()} is {name!r}, but must be one of {list(choices.__members__)}")
    return choices[name]


def _decode(path: bytes) -> Path | None:
    return Path(os.fsdecode(path)) if path else None


def _encode(path: str | os.PathLike[str] | None) -> bytes:
    return b"" if path is None else os.fsencode(path)


def get_mode() -> Mode:
    """Where substituted filters run; at first ITKCL_MODE."""
    return cast(Mode, _native.get_mode().name)


def set_mode(mode: Mode) -> None:
    """Sets where substituted filters run.

    "auto": on the device where that is possible and expected to be faster, else in ITK's code.
    "device": always on the device. What cannot run there raises RuntimeError with the reason.
    "off": always in ITK's code.
    """
    _native.set_mode(_choose(_native.Mode, mode))


def get_log() -> Log:
    """What is written to the process's standard error; at first ITKCL_LOG."""
    return cast(Log, _native.get_log().name)


def set_log(log: Log) -> None:
    """Sets what is written to the process's standard error.

    "off": nothing. "runs": a line for each run of a filter. "summary": report(), at exit.
    """
    _native.set_log(_choose(_native.Log, log))


def get_memory_limit() -> int | None:
    """The most bytes to hold on each device, or None if only the device limits that; at first ITKCL_MEMORY_LIMIT."""
    return _native.get_memory_limit() or None


def set_memory_limit(limit: int | str | None) -> None:
    """Limits the memory held on each device to a number of bytes, or a size such as "512M". None or 0 lifts it."""
    count = 0 if limit is None else _native.parse_byte_count(str(limit))
    if count is None:
        raise ValueError(f"the memory limit is {limit!r}, but must be a number of bytes or a size such as '512M'")
    _native.set_memory_limit(count)


def get_cache_directory() -> Path | None:
    """The folder of compiled kernels, or None if they are not kept; at first ITKCL_CACHE_DIR, or ~/.cache/itkcl."""
    return _decode(_native.get_cache_directory())


def set_cache_directory(directory: str | os.PathLike[str] | None) -> None:
    """Sets the folder of compiled kernels. With None, each process compiles its own."""
    _native.set_cache_directory(_encode(directory))


def get_profile() -> Path | None:
    """The trace file that is being written, or None; at first ITKCL_PROFILE."""
    return _decode(_native.get_profile())


def set_profile(file: str | os.PathLike[str] | None) -> None:
    """Ends the running profile, and starts one in `file` unless that is None. Raises ValueError if it is not writable.

    A profile holds every kernel, transfer and compilation, in Chrome's trace format. Ending it, which also happens at
    exit, completes the file and prints a summary on standard error.
    """
    _native.set_profile(_encode(file))


def get_kernel_log() -> bool:
    """Whether kernels check their assertions and print their messages; at first ITKCL_KERNEL_LOG."""
    return _native.get_kernel_log()


def set_kernel_log(on: bool) -> None:
    """Sets whether kernels check their assertions and print their messages, for debugging."""
    _native.set_kernel_log(on)


def get_fast_paths() -> bool:
    """Whether kernels may use their vendor's fast paths; at first ITKCL_FAST_PATHS."""
    return _native.get_fast_paths()


def set_fast_paths(on: bool) -> None:
    """Sets whether kernels may use their vendor's fast paths. Without them, the portable code runs."""
    _native.set_fast_paths(on)
