"""Puts minutes of a busy clip's own activity before one of its events, to test the long run."""

from dataclasses import dataclass, replace
from pathlib import Path

import cv2

from ..labels_file import Span
from ..paths import FFMPEG
from ..suite import output_of
from .cases import Case
from .score import LATE_S

FPS = 15
SHORTEST_S, LONGEST_S = 4.0, 20.0
"""The bounds on the stretch that is repeated."""


@dataclass(frozen=True)
class LeadIn:
    stretch: Span
    """Nothing is labelled in it, and it ends where `event` may begin."""
    event: Span


def lead_in_of(case: Case) -> LeadIn | None:
    """For the event with the longest unlabelled stretch before it."""
    best, longest = None, 0.0
    for event in case.events if case.busy else []:
        onset = case.onset_of(event)
        since = max((end for _, end in case.events + case.unsure if end <= onset), default=0.0)
        if onset - since > longest:
            best, longest = LeadIn((max(since, onset - LONGEST_S), onset), event), onset - since
    return best if longest >= SHORTEST_S else None


def _cut(source: Path, span: Span, target: Path, then: str = "") -> None:
    filters = f"fps={FPS},trim={span[0]}:{span[1]},setpts=PTS-STARTPTS{then}"
    # Without B-frames, the parts can be joined with no second encoding.
    codec = ["-r", str(FPS), "-c:v", "libx264", "-preset", "veryfast", "-crf", "20", "-bf", "0"]
    output_of([FFMPEG, "-v", "error", "-i", f"file:{source}", "-an", "-vf", filters, *codec, str(target)])


def lengthen(case: Case, lead_in: LeadIn, minutes: float, folder: Path) -> Case:
    """The stretch plays forwards and backwards, so that there is no cut, and then runs on into the event."""
    stretch, event = lead_in.stretch, lead_in.event
    stop = min(event[1] + LATE_S, case.duration)
    cycle, playlist, file = folder / "cycle.mp4", folder / "parts.txt", folder / "lengthened.mp4"
    _cut(
        case.file,
        stretch,
        cycle,
        ",split[forwards][copy];[copy]reverse[backwards];[forwards][backwards]concat",
    )
    _cut(case.file, (stretch[0], stop), folder / "ending.mp4")
    cycle_s = cv2.VideoCapture(str(cycle)).get(cv2.CAP_PROP_FRAME_COUNT) / FPS
    cycles = round(60 * minutes / cycle_s)
    playlist.write_text("".join(f"file {name}.mp4\n" for name in [*["cycle"] * cycles, "ending"]))
    output_of([FFMPEG, "-v", "error", "-f", "concat", "-i", str(playlist), "-c", "copy", str(file)])
    offset = cycles * cycle_s - stretch[0]

    def moved(spans: list[Span]) -> list[Span]:
        return [(start + offset, end + offset) for start, end in spans if start >= stretch[1]]

    unscored = [each for each in case.events if each != event] + case.unsure
    return replace(
        case,
        file=file,
        duration=stop + offset,
        events=moved([event]),
        unsure=moved(unscored),
        true=moved(case.true),
    )
