"""How the Python plugin's gate compares pictures: by local correlation, after undoing a small shift."""

from dataclasses import dataclass
from itertools import product

import cv2
import numpy as np

from ...scenes.paint import Image

WIDTH_PX = 320
LARGEST_SHIFT_PX = 8


def prepare(bgr: Image) -> Image:
    grey = cv2.cvtColor(bgr.astype(np.float32), cv2.COLOR_BGR2GRAY)
    if grey.shape[1] > WIDTH_PX:
        size = (WIDTH_PX, max(1, round(WIDTH_PX * grey.shape[0] / grey.shape[1])))
        grey = cv2.resize(grey, size, interpolation=cv2.INTER_AREA)
    blurred = cv2.GaussianBlur(grey, (11, 11), 1.5)
    return blurred * (128 / max(cv2.mean(blurred)[0], 1e-3))


def _shift(picture: Image, reference: Image) -> tuple[int, int]:
    """Down and right, by phase correlation."""
    height, width = picture.shape
    window = np.outer(np.hanning(height), np.hanning(width)).astype(np.float32)
    ours, theirs = (np.fft.rfft2((each - each.mean()) * window) for each in (picture, reference))
    cross = ours * theirs.conj()
    surface = np.fft.irfft2(cross / (np.sqrt(np.abs(cross)) + 1e-9), picture.shape)
    row, column = divmod(int(surface.argmax()), width)
    down, right = (row + height // 2) % height - height // 2, (column + width // 2) % width - width // 2
    clear = surface.max() > surface.mean() + 6 * surface.std()
    return (down, right) if clear and max(abs(down), abs(right)) <= LARGEST_SHIFT_PX else (0, 0)


def _local_mean(picture: Image) -> Image:
    return cv2.blur(picture, (7, 7))


def _moments(picture: Image) -> tuple[Image, Image]:
    mean = _local_mean(picture)
    return mean, np.maximum(_local_mean(picture * picture) - mean * mean, 1e-3)


@dataclass(frozen=True)
class Difference:
    """For each pixel, the least over all references and shifts. Both are 0 in the border."""

    unlikeness: Image
    """One less the square of the correlation."""
    score: Image
    """That, times the larger variance."""


def difference(picture: Image, references: list[Image]) -> Difference:
    mean, variance = _moments(picture)
    least = Difference(np.ones_like(picture), np.full_like(picture, np.inf))
    border = 4
    for reference in references:
        down, right = _shift(picture, reference)
        border = max(border, abs(down) + 4, abs(right) + 4)
        planes = np.stack([reference, *_moments(reference)])
        steps = list(product((-1, 0, 1), repeat=2))
        for shift in {*steps, *((down + y, right + x) for y, x in steps)}:
            moved, moved_mean, moved_variance = np.roll(planes, shift, (1, 2))
            covariance = np.maximum(_local_mean(picture * moved) - mean * moved_mean, 0)
            unlikeness = np.maximum(1 - covariance * covariance / (variance * moved_variance), 0)
            np.minimum(least.unlikeness, unlikeness, out=least.unlikeness)
            np.minimum(least.score, unlikeness * np.maximum(variance, moved_variance), out=least.score)
    inside = np.zeros_like(picture)
    inside[border:-border, border:-border] = 1
    return Difference(least.unlikeness * inside, least.score * inside)
