"""Frames of the filmed clips, with the cases that are asked of them."""

from dataclasses import dataclass
from pathlib import Path

import cv2

from ..filmed.cases import Case, read_cases
from ..scenes.paint import Image
from ..suite import BenchError, InputError

CLIPS = 9
FRAMES_A_CLIP = 12


@dataclass(frozen=True)
class Sample:
    cases: list[Case]
    frames: dict[float, Image]
    """In BGR, by their time."""

    @property
    def first(self) -> Image:
        return next(iter(self.frames.values()))


def _frames_of(case: Case) -> dict[float, Image]:
    video, frames = cv2.VideoCapture(str(case.file), cv2.CAP_FFMPEG, [cv2.CAP_PROP_N_THREADS, 1]), {}
    for t in (case.duration * (index + 0.5) / FRAMES_A_CLIP for index in range(FRAMES_A_CLIP)):
        video.set(cv2.CAP_PROP_POS_MSEC, 1000 * t)
        is_read, frames[t] = video.read()
        if not is_read:
            raise BenchError(f"OpenCV cannot read {case.file} at {t:.1f} s. Convert it to H.264.")
    return frames


def samples_in(folder: Path) -> list[Sample]:
    """Evenly spaced frames of evenly spaced camera clips, among those in which something happens."""
    cases = [case for case in read_cases(folder) if case.true and not case.screen]
    files = list(dict.fromkeys(case.file for case in cases))
    if not files:
        raise InputError(f"{folder} has no camera clip with an event. Name another folder with --set.")
    chosen = dict.fromkeys(files[index * len(files) // CLIPS] for index in range(CLIPS))
    by_clip = [[case for case in cases if case.file == file] for file in chosen]
    return [Sample(own, _frames_of(own[0])) for own in by_clip]
