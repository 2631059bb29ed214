"""The OpenCV gates that Sentinel is measured against. Each gives a frame the share of it that changed."""

from pathlib import Path

import cv2
import numpy as np

from ..scenes.paint import Image
from ..video import cached, frames_of
from .labels import Clip

NAMES = ("OpenCV MOG2", "OpenCV minimal loop")
SHARES = (0.00002, 0.00005, 0.0001, 0.0002, 0.0005, 0.001, 0.002, 0.005, 0.01, 0.02, 0.05)
"""The settings that are tried: a frame is a wake when this much of it changed."""

Trace = list[tuple[float, float]]
"""Times and shares."""


class Mog2:
    """OpenCV's defaults on the full-size colour frame, less shadows and specks. The largest blob counts."""

    def __init__(self) -> None:
        self.model = cv2.createBackgroundSubtractorMOG2()

    def changed(self, bgr: Image) -> float:
        solid = cv2.threshold(self.model.apply(bgr), 254, 255, cv2.THRESH_BINARY)[1]
        opened = cv2.morphologyEx(solid, cv2.MORPH_OPEN, np.ones((3, 3), np.uint8))
        areas = cv2.connectedComponentsWithStats(opened)[2][1:, cv2.CC_STAT_AREA]
        return float(areas.max(initial=0)) / opened.size


class MinimalLoop:
    """Area shrink to 320 pixels across, blur, difference from the previous frame, threshold."""

    def __init__(self) -> None:
        self.previous: Image | None = None

    def changed(self, grey: Image) -> float:
        size = (320, max(1, round(320 * grey.shape[0] / grey.shape[1])))
        small = cv2.GaussianBlur(cv2.resize(grey, size, interpolation=cv2.INTER_AREA), (5, 5), 0)
        previous, self.previous = self.previous, small
        difference = cv2.absdiff(small, small if previous is None else previous)
        return cv2.countNonZero(cv2.threshold(difference, 20, 255, cv2.THRESH_BINARY)[1]) / small.size


def _trace(clip: Clip) -> list[Trace]:
    mog2, minimal = Mog2(), MinimalLoop()
    traces: list[Trace] = [[], []]
    # The rates to which Sentinel thins its own frames.
    for t, bgr in frames_of(clip.file, 4 if clip.screen else 5):
        traces[0].append((t, mog2.changed(bgr)))
        traces[1].append((t, minimal.changed(cv2.cvtColor(bgr, cv2.COLOR_BGR2GRAY))))
    return traces


def traces_of(clip: Clip) -> dict[str, Trace]:
    """MOG2 is slow and always answers alike, so its answers are kept until the clip or this file changes."""
    method = Path(__file__).read_bytes() + f"{cv2.__version__} {clip.screen}".encode()
    return dict(zip(NAMES, cached("baselines", clip.file, method, lambda: _trace(clip)), strict=True))
