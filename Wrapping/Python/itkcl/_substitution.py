"""Turns substitution on and off, and tells what it did."""

from contextlib import AbstractContextManager

from . import _native


class _Restore(AbstractContextManager[None, None]):
    def __init__(self) -> None:
        self._was_enabled = is_enabled()

    def __enter__(self) -> None:
        pass

    def __exit__(self, *exception: object) -> None:
        (_native.enable if self._was_enabled else _native.disable)()


def enable() -> AbstractContextManager[None, None]:
    """Makes the filters that itk creates from now on able to run on the device.

    It takes effect at once. `with itkcl.enable():` also restores the previous state at the end of the block.
    The first call must not run while another thread creates ITK objects, since ITK's list of factories has no lock.
    """
    restore = _Restore()
    _native.enable()
    return restore


def disable() -> AbstractContextManager[None, None]:
    """Returns to ITK's own code, also in the filters that were created while substitution was on.

    It takes effect at once. `with itkcl.disable():` also restores the previous state at the end of the block.
    """
    restore = _Restore()
    _native.disable()
    return restore


def is_enabled() -> bool:
    """Whether substitution is on. Importing itkcl leaves it off."""
    return _native.is_enabled()


def report() -> str:
    """What ran where and for how long, why anything stayed on the CPU, and which filters have no device version."""
    return _native.report()


def reset_report() -> None:
    """Makes report() forget all that has run."""
    _native.reset_report()
