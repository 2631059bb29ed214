"""An object detector alone, used as Frigate uses one: it alerts when a class appears."""

import base64
import math
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import cv2

from ...pytorch import PACKAGES, provide_python
from ...scenes.paint import Image
from ...video import cached, frames_of
from ..worker import Call, worker

FPS = 1
INPUT_PIXELS = 320 * 320
THRESHOLD = 0.7
"""This and the input's size are Frigate's defaults."""
GONE_AFTER_FRAMES = 2
_WORKER = Path(__file__).with_name("detector_worker.py")

Detections = list[tuple[float, dict[str, float]]]
"""For each frame, its time and the best score of each class in it."""


@contextmanager
def detector() -> Iterator[Call]:
    # -I keeps the caller's Python settings, and this folder's modules, out of the other environment.
    command = [str(provide_python()), "-I", str(_WORKER)]
    with worker("The detector", command, os.environ | {"OMP_NUM_THREADS": "1"}) as call:
        yield call


def _shrink(bgr: Image) -> Image:
    scale = math.sqrt(INPUT_PIXELS / (bgr.shape[0] * bgr.shape[1]))
    small = cv2.resize(bgr, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    return cv2.cvtColor(small, cv2.COLOR_BGR2RGB)


def detect_in(file: Path, call: Call) -> tuple[Detections, float]:
    """With the CPU time. Detections may be cached, so one frame is timed afresh, and stands for all."""

    def detect(rgb: Image) -> Any:
        return call({"shape": rgb.shape, "rgb": base64.b64encode(rgb.tobytes()).decode()})

    began = time.process_time()
    frames = [(t, _shrink(bgr)) for t, bgr in frames_of(file, FPS)]
    cpu_seconds = time.process_time() - began + len(frames) * detect(frames[0][1])["cpu_seconds"]
    method = _WORKER.read_bytes() + f"{PACKAGES} {FPS} {INPUT_PIXELS}".encode()
    found = cached("detections", file, method, lambda: [(t, detect(rgb)["scores"]) for t, rgb in frames])
    return found, cpu_seconds


def alerts_for(name: str | None, detections: Detections) -> list[float]:
    """With no class to watch for, it says nothing."""
    if name is None:
        return []
    alerts, frames_without = [], GONE_AFTER_FRAMES
    for t, scores in detections:
        present = scores.get(name, 0) >= THRESHOLD
        if present and frames_without >= GONE_AFTER_FRAMES:
            alerts.append(t)
        frames_without = 0 if present else frames_without + 1
    return alerts
