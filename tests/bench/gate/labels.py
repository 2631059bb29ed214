"""Reads a folder of clips and its labels.json. docs/design/benchmarks.md gives the format."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from ..labels_file import Fields, Span, file_in, is_screen, read_labels, seconds, span
from ..scenes.scene import TOLERANCE_S, WARMUP_S

OPTIONAL_KEYS = ["source", "unscored", "warmup_s", "tolerance_s"]


@dataclass(frozen=True)
class Event:
    kind: str
    start: float
    end: float


@dataclass(frozen=True)
class Clip:
    name: str
    file: Path
    screen: bool
    duration: float
    events: list[Event]
    unscored: list[Span]
    warmup_s: float
    tolerance_s: float


def _clip(folder: Path, entry: Fields, labels: Fields) -> Clip:
    file, duration = file_in(folder, entry["file"]), seconds(entry["duration"], "duration")
    events = [
        Event(
            str(event.get("kind", "event")),
            *span(event["start"], event.get("end", event["start"]), duration),
        )
        for event in entry["events"]
    ]
    return Clip(
        name=str(entry.get("name", file.stem)),
        file=file,
        screen=is_screen(entry),
        duration=duration,
        events=events,
        unscored=[span(start, end, duration) for start, end in entry.get("unscored", [])],
        warmup_s=seconds(labels.get("warmup_s", WARMUP_S), "warmup_s"),
        tolerance_s=seconds(labels.get("tolerance_s", TOLERANCE_S), "tolerance_s"),
    )


def read_clips(folder: Path) -> list[Clip]:
    return read_labels(folder, partial(_clip, folder), OPTIONAL_KEYS, "docs/design/benchmarks.md")
