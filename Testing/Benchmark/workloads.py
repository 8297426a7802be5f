"""The contents of Workloads.h as NumPy arrays. The noise has the same distribution, but other values."""

import numpy as np

DTYPES = {"float": "float32", "double": "float64"}


def blur_periodically(pixels, sigma):
    for axis, length in enumerate(pixels.shape):
        offsets = np.arange(-4 * sigma, 4 * sigma + 1)
        weights = np.bincount(offsets % length, np.exp(-0.5 * (offsets / sigma) ** 2), length).astype("float32")
        circulant = weights[np.subtract.outer(np.arange(length), np.arange(length))]
        pixels = (
            pixels @ circulant
            if axis == pixels.ndim - 1
            else (circulant @ pixels.swapaxes(axis, -2)).swapaxes(axis, -2)
        )
    return pixels


class Scene:
    """What the contents of one size are derived from."""

    def __init__(self, tissue, mask, mean, deviation):
        self.tissue, self.mask, self.mean, self.deviation = tissue, mask, mean, deviation
        self.size = tissue.shape[::-1]

    @classmethod
    def of_noise(cls, size):
        generator = np.random.default_rng(0)
        smooth = blur_periodically(generator.standard_normal(size[::-1], "float32"), 4)
        smooth /= np.sqrt(np.mean(smooth**2))
        return cls(300 * smooth + 30 * generator.standard_normal(size[::-1], "float32"), smooth > 1, 0, 300)

    @classmethod
    def of_pixels(cls, pixels):
        tissue = pixels.astype("float32")
        mean, deviation = float(tissue.mean()), float(tissue.std())
        if not 0 < deviation < np.inf:
            raise ValueError("the image is constant, or has pixels that are not finite")
        return cls(tissue, tissue > mean + deviation, mean, deviation)

    def make(self, content, pixel_type, components=None, side=None):
        """With components, they are the last axis."""
        shape = self.tissue.shape if side is None else (side,) * len(self.size)
        planes = [self._plane(content, pixel_type, shape, component) for component in range(components or 1)]
        pixels = np.stack(planes, axis=-1) if components else planes[0]
        return np.ascontiguousarray(pixels, DTYPES.get(pixel_type, pixel_type))

    def _plane(self, content, pixel_type, shape, component):
        match content:
            case "mask":
                return self.mask
            case "ones":
                return np.ones(shape, "uint8")
            case "ramp":
                return 1 + np.arange(np.prod(shape)).reshape(shape) % 128
            case "waves" | "other_waves":
                z, y = np.ogrid[: shape[0] if len(shape) == 3 else 1, : shape[-2]]
                phase = component * (y + 30) + (2 - component) * z + (0 if content == "waves" else 50)
                wave = 3 * np.sin(np.arange(1024 + shape[-1], dtype="float32") * np.float32(5 * np.pi / 512))
                return np.lib.stride_tricks.sliding_window_view(wave, shape[-1])[phase % 1024].reshape(shape)
        values = self._intensities(content)
        values = np.roll(values, -37 * component, axis=-2) if component else values
        if pixel_type.startswith("uint"):
            return np.clip((values - self.mean) / (self.deviation / 30) + 128, 0, 255)
        return np.clip(values, -32768, 32767) if pixel_type.startswith("int") else values

    def _intensities(self, content):
        match content:
            case "shifted":
                near = np.roll(self.tissue, (-1, -1), axis=(-1, -2))
                both = near + np.roll(near, -1, axis=0)
                return (both + np.roll(both, -1, axis=-1)) / 4
            case "lowered":
                return self.tissue - 100
            case "positive":
                return np.abs(self.tissue) + 100
            case "two_modes":
                return self.tissue + np.float32(1000) * self.mask
            case "tissue":
                return self.tissue
        raise ValueError(f"there is no content {content}")
