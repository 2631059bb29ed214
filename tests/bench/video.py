"""Gives a peer a clip's frames, and keeps what a slow peer made of them."""

import hashlib
import json
import math
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

import cv2

from .paths import CACHE
from .scenes.paint import Image
from .suite import BenchError

T = TypeVar("T")


def frames_of(file: Path, per_second: float) -> Iterator[tuple[float, Image]]:
    """The first frame of each interval, in BGR, with its time."""
    video = cv2.VideoCapture(str(file), cv2.CAP_FFMPEG, [cv2.CAP_PROP_N_THREADS, 1])
    slot = -1
    while video.grab():
        t = video.get(cv2.CAP_PROP_POS_MSEC) / 1000
        previous_slot, slot = slot, math.floor((t + 0.001) * per_second)
        if slot != previous_slot:
            yield t, video.retrieve()[1]
    if slot < 0:
        raise BenchError(f"OpenCV cannot read {file}. Convert it to H.264, or pass --no-baselines.")


def cached(folder: str, file: Path, method: bytes, measure: Callable[[], T]) -> T:
    """What `measure` returns, kept as JSON until the content of `file` or `method` changes."""
    with file.open("rb") as video:
        key = hashlib.file_digest(video, "sha256")
    key.update(method)
    kept = CACHE / folder / f"{key.hexdigest()[:20]}.json"
    try:
        result: T = json.loads(kept.read_text())
    except (OSError, ValueError):
        result = measure()
        kept.parent.mkdir(parents=True, exist_ok=True)
        kept.write_text(json.dumps(result))
    return result
