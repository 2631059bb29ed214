"""When the Python plugin sentinel-vision wakes. Written from a description of its gate, not from its code."""

from pathlib import Path

import cv2
import numpy as np

from ...scenes.paint import Image
from ...video import frames_of
from .reference_change import Difference, difference, prepare

FPS = 2
BRIGHTNESS_BINS = 8
WAKING_SHARE, NEW_SCENE_SHARE = 0.002, 0.6
DRIFT_SHARES = (0.004, 0.15)
DRIFT_REFERENCE_S = 600

Box = tuple[int, int, int, int]


def _changed(found: Difference, threshold: Image) -> Image:
    mask = ((found.score > threshold) & (found.unlikeness > 0.25)).astype(np.uint8)
    return cv2.morphologyEx(mask, cv2.MORPH_OPEN, np.ones((3, 3), np.uint8))


def _overlap(a: Box, b: Box) -> float:
    """Intersection over union."""
    width, height = (max(0, min(a[i] + a[i + 2], b[i] + b[i + 2]) - max(a[i], b[i])) for i in (0, 1))
    return width * height / (a[2] * a[3] + b[2] * b[3] - width * height)


class ReferenceGate:
    def __init__(self, first: Image) -> None:
        self._noise: Image | None = None
        self._start_from(prepare(first), 0)

    def _start_from(self, picture: Image, t: float) -> None:
        self._previous, self._background, self._averaged = picture, picture, 1
        self._measure_drift_from(picture, t)

    def _measure_drift_from(self, picture: Image, t: float) -> None:
        self._drift_reference, self._drift_since, self._drift_checked = picture, t, t
        self._drift_box: Box | None = None

    def _threshold(self, picture: Image, score: Image) -> Image:
        edges = np.quantile(picture, np.linspace(0, 1, BRIGHTNESS_BINS + 1)[1:-1])
        bins = np.searchsorted(edges, picture)
        members = (score[bins == index] for index in range(BRIGHTNESS_BINS))
        noise = np.array([np.median(each) if each.size else 0.0 for each in members])
        if self._noise is not None:
            noise = np.minimum(noise, 4 * self._noise)
        # A level of exactly 0 would cap itself for ever.
        self._noise = np.maximum(noise if self._noise is None else 0.9 * self._noise + 0.1 * noise, 0.01)
        return np.asarray(np.maximum(40, 9 * noise)[bins])

    def _drifted(self, picture: Image, threshold: Image, t: float) -> bool:
        """A slow change wakes when two checks in a row find it, compact and in the same place."""
        if t - self._drift_checked < 1:
            return False
        mask = _changed(difference(picture, [self._drift_reference]), threshold / 2)
        pixels, (x, y, width, height) = cv2.countNonZero(mask), cv2.boundingRect(mask)
        if pixels > DRIFT_SHARES[1] * mask.size or t - self._drift_since > DRIFT_REFERENCE_S:
            self._measure_drift_from(picture, t)
            return False
        found = pixels >= DRIFT_SHARES[0] * mask.size and pixels >= 0.25 * width * height
        earlier, box = self._drift_box, (x, y, width, height) if found else None
        self._drift_box, self._drift_checked = box, t
        return earlier is not None and box is not None and _overlap(earlier, box) >= 0.2

    def wakes_on(self, bgr: Image, t: float) -> bool:
        picture = prepare(bgr)
        found = difference(picture, [self._previous, self._background])
        threshold = self._threshold(picture, found.score)
        share = cv2.countNonZero(_changed(found, threshold)) / picture.size
        if share > NEW_SCENE_SHARE:
            self._start_from(picture, t)
            return False
        self._previous, self._averaged = picture, self._averaged + 1
        self._background = self._background + (picture - self._background) * max(1 / self._averaged, 0.05)
        woke = share >= WAKING_SHARE or self._drifted(picture, threshold, t)
        if woke:
            self._measure_drift_from(picture, t)
        return woke


def wakes_in(file: Path) -> list[tuple[float, bool]]:
    """For each frame that it is given, the time and whether it woke. The first frame always wakes it."""
    frames = frames_of(file, FPS)
    gate = ReferenceGate(next(frames)[1])
    wakes = [(0.0, True)]
    for frame_t, bgr in frames:
        # Its clock ticks evenly, whatever the clip's frame rate.
        t = int((frame_t + 0.001) * FPS) / FPS
        wakes.append((t, gate.wakes_on(bgr, t)))
    return wakes
