"""Lists and selects OpenCL devices."""

from dataclasses import dataclass
from typing import Literal, cast

from . import _native

DeviceType = Literal["gpu", "accelerator", "cpu"]


@dataclass(frozen=True)
class Device:
    """An OpenCL device."""

    index: int
    """Its place in list_devices()."""
    name: str
    type: DeviceType
    platform: str
    driver_version: str
    memory: int
    """In bytes."""
    has_double: bool


def _describe(devices: list[_native.Device]) -> list[Device]:
    return [
        Device(d.index, d.name, cast(DeviceType, d.type.name), d.platform, d.driver_version, d.memory, d.has_double)
        for d in devices
    ]


def list_devices() -> list[Device]:
    """All usable devices, which are none if no driver is installed. It opens none of them."""
    return _describe(_native.list_devices())


def get_devices() -> list[Device]:
    """The selected devices. Filters run on the first, and share large images with the others.

    Until select_devices() is called, ITKCL_DEVICE decides; ValueError says if that matches no device.
    """
    return _describe(_native.get_devices())


def _to_term(choice: Device | int | str) -> str:
    """As ITKCL_DEVICE would say it. There, a number that is no index could match part of a name."""
    if isinstance(choice, int) and choice not in range(len(devices := list_devices())):
        raise ValueError(f"no OpenCL device has the index {choice}; the devices are {[d.name for d in devices]}")
    return str(choice.index if isinstance(choice, Device) else choice)


def select_devices(*choices: Device | int | str) -> None:
    """Selects the best match for each choice: a Device, an index, "gpu", "cpu", or part of a name.

    With no choice it selects the best GPU, or else a CPU device.
    If a choice matches nothing, the selection stays, and a ValueError lists the devices.
    """
    _native.select_devices(",".join(map(_to_term, choices)))
