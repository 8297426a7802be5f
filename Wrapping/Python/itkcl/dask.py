"""Runs ITK's filters over a chunked array with Dask, on as many machines and devices as its cluster has.

    import itk, itkcl.dask, zarr

    def smooth(image):
        return itk.MedianImageFilter.New(image, Radius=2)

    itkcl.dask.assign_devices(client)
    itkcl.dask.apply(smooth, zarr.open_array("scan.zarr"), spacing=(0.5, 0.5, 2)).to_zarr("smooth.zarr")

It needs the extra `itkcl[dask]`.
"""

import copyreg
import importlib
import threading
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, Protocol
from urllib.parse import urlsplit

import dask.array
import itk
import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._devices import Device, get_devices, list_devices, select_devices
from ._substitution import enable

__all__ = ["apply", "assign_devices"]

Pipeline = Callable[[Any], Any]
Box = tuple[slice, ...]

# A pipeline from a script is pickled with the modules that it names. itk would send all that it has loaded, and fail.
copyreg.pickle(
    type(itk),
    lambda module: (importlib.import_module, ("itk",)) if module is itk else (getattr, (itk, module.__name__)),
)

# These ask for a part of their input, but then take a range, an average or a path from whatever they were given.
_NEVER_LOCAL = ("AnisotropicDiffusion", "BSplineInterpolate", "CannyEdgeDetection", "Demons", "RescaleIntensity")

# These ask for half of what they read, and with a box they are wrong near the border of the part that they make.
_TWO_STEPS = ("MorphologicalClosing", "MorphologicalOpening", "TopHat")

# itk loads its modules at their first use, and neither that nor the first enable() is safe beside other threads.
_building = threading.Lock()


class Source(Protocol):
    """An array that each worker can read boxes of, such as a zarr.Array."""

    @property
    def shape(self) -> tuple[int, ...]:
        """In NumPy's order, with x last."""

    @property
    def dtype(self) -> Any:
        """A type of pixel that itk has."""

    def __getitem__(self, box: Any, /) -> Any: ...


def _to_region(box: Box) -> Any:
    return itk.ImageRegion[len(box)]([s.start for s in box[::-1]], [s.stop - s.start for s in box[::-1]])


def _to_box(region: Any, corner: Sequence[int] | None = None) -> Box:
    starts = np.subtract(tuple(region.GetIndex()), 0 if corner is None else corner).tolist()
    return tuple(slice(start, start + size) for start, size in zip(starts, region.GetSize(), strict=True))[::-1]


def _list_classes(filters: list[Any]) -> Iterator[str]:
    """The class names of the filters, and of their interpolators."""
    for each in filters:
        yield each.GetNameOfClass()
        if hasattr(each, "GetInterpolator"):
            yield each.GetInterpolator().GetNameOfClass()


@dataclass(frozen=True)
class _Job:
    pipeline: Pipeline
    source: Source
    spacing: NDArray[np.float64]
    origin: NDArray[np.float64]
    direction: NDArray[np.float64]
    margin: int = 0
    """What is computed around each chunk, and thrown away."""

    def connect(self) -> tuple[Any, list[Any]]:
        """An image of the source's size that holds no pixels yet, and the filters on it, the last one last."""
        dimension = len(self.source.shape)
        with _building:
            enable()
            image = itk.image_from_array(np.zeros((1,) * dimension, self.source.dtype))
            image.Initialize()
            image.SetLargestPossibleRegion(_to_region(tuple(slice(0, n) for n in self.source.shape)))
            image.SetSpacing(self.spacing.tolist())
            image.SetOrigin(self.origin.tolist())
            image.SetDirection(itk.matrix_from_array(self.direction))
            made = self.pipeline(image)
            filters = list(made) if isinstance(made, list | tuple) else [made]
            if not filters or not isinstance(filters[-1], itk.ProcessObject):
                raise TypeError("the pipeline must return its filters, made with New() and not updated")
            filters[-1].UpdateOutputInformation()
        return image, filters

    @staticmethod
    def find_needed(image: Any, output: Any, box: Box) -> Box:
        """What the filters read of the image for a box of their output."""
        region = _to_region(box)
        region.SetIndex(np.add(tuple(region.GetIndex()), tuple(output.GetLargestPossibleRegion().GetIndex())).tolist())
        output.SetRequestedRegion(region)
        output.PropagateRequestedRegion()
        return _to_box(image.GetRequestedRegion())

    def compute(self, block_info: dict[None, Any]) -> NDArray[Any]:
        box = tuple(slice(*ends) for ends in block_info[None]["array-location"])
        image, filters = self.connect()
        output = filters[-1].GetOutput()
        shape = block_info[None]["shape"]
        padded = tuple(
            slice(max(s.start - self.margin, 0), min(s.stop + self.margin, n)) for s, n in zip(box, shape, strict=True)
        )
        needed = self.find_needed(image, output, padded)
        pixels = itk.image_from_array(np.ascontiguousarray(self.source[needed]))
        image.SetBufferedRegion(_to_region(needed))
        image.SetPixelContainer(pixels.GetPixelContainer())
        # Update() would take the buffered part for all of the image, as the filters inside a composite may yet do.
        corner = tuple(output.GetLargestPossibleRegion().GetIndex())
        output.UpdateOutputData()
        held = _to_box(output.GetBufferedRegion(), corner)
        wanted = tuple(slice(s.start - h.start, s.stop - h.start) for s, h in zip(box, held, strict=True))
        return np.array(itk.GetArrayViewFromImage(output, update=False)[wanted])


def _require_local(job: _Job, image: Any, filters: list[Any], shape: tuple[int, ...]) -> None:
    output = filters[-1].GetOutput()
    for name in _list_classes(filters):
        if any(part in name for part in _NEVER_LOCAL):
            raise ValueError(f"{name} gives another result for a part of an image than for all of it")
    whole = _to_box(image.GetLargestPossibleRegion())
    corners = (tuple(slice(0, 1) for _ in shape), tuple(slice(n - 1, n) for n in shape))
    if all(job.find_needed(image, output, corner) == whole for corner in corners):
        raise ValueError("the pipeline needs all of the image for each pixel, so it cannot run chunk by chunk")


def _find_margin(job: _Job, image: Any, filters: list[Any], shape: tuple[int, ...]) -> int:
    output = filters[-1].GetOutput()
    for name in _list_classes(filters):
        if any(part in name for part in _TWO_STEPS):
            if shape != tuple(job.source.shape):
                raise ValueError(f"{name} can run chunk by chunk only in a pipeline that keeps the image's size")
            needed = job.find_needed(image, output, tuple(slice(n // 2, n // 2 + 1) for n in shape))
            return max(int(s.stop - s.start) for s in needed)
    return 0


def apply(
    pipeline: Pipeline,
    source: Source,
    *,
    spacing: ArrayLike | None = None,
    origin: ArrayLike | None = None,
    direction: ArrayLike | None = None,
    chunks: Any = None,
) -> dask.array.Array:
    """The lazy result of a pipeline on a source of scalars. Each chunk reads the overlap that ITK's filters ask for.

    `pipeline` gets an itk.Image, and returns the filter that it has connected to it, or a list of all its filters with
    the last one last. It must not update them, and its output must be an image of scalars.
    The geometry is in ITK's order, with x first. `chunks` are the result's, and by default the source's.
    Raises ValueError for a pipeline whose chunks would not add up to its result for the whole image.
    """
    dimension = len(source.shape)
    job = _Job(
        pipeline,
        source,
        np.broadcast_to(np.asarray(1 if spacing is None else spacing, float), dimension),
        np.broadcast_to(np.asarray(0 if origin is None else origin, float), dimension),
        np.array(np.eye(dimension) if direction is None else direction, float).reshape(dimension, dimension),
    )
    image, filters = job.connect()
    output = filters[-1].GetOutput()
    if output.GetNumberOfComponentsPerPixel() != 1:
        raise ValueError("the pipeline's output must be an image of scalars")
    shape = tuple(output.GetLargestPossibleRegion().GetSize())[::-1]
    if 0 in shape:
        raise ValueError("the pipeline's output is empty; it must return all of its filters, or they are destroyed")
    dtype = itk.template(output)[1][0].dtype
    if chunks is None:
        chunks = getattr(source, "chunks", "auto") if len(shape) == dimension else "auto"
    chunks = dask.array.core.normalize_chunks(chunks, shape, dtype=dtype)  # type: ignore[no-untyped-call]
    if any(len(lengths) > 1 for lengths in chunks):
        _require_local(job, image, filters, shape)
        job = replace(job, margin=_find_margin(job, image, filters, shape))
    result: dask.array.Array = dask.array.map_blocks(  # type: ignore[no-untyped-call]
        job.compute, chunks=chunks, meta=np.empty((0,) * len(shape), dtype)
    )
    return result


def _take_device(ranks: dict[str, int], dask_worker: Any) -> Device | None:
    for best in get_devices()[:1]:
        alike = [d for d in list_devices() if (d.type, d.platform) == (best.type, best.platform)]
        device = alike[ranks.get(dask_worker.address, 0) % len(alike)]
        select_devices(device)
        return device
    return None


def assign_devices(client: Any) -> dict[str, Device | None]:
    """Gives each worker of a distributed.Client one device, and returns them by the workers' addresses.

    The workers of a machine take turns among the devices that are like its default one. They must be processes.
    """
    seen: Counter[str | None] = Counter()
    ranks = {}
    for address in sorted(client.nthreads()):
        host = urlsplit(address).hostname
        ranks[address] = seen[host]
        seen[host] += 1
    assigned: dict[str, Device | None] = client.run(_take_device, ranks)
    return assigned
