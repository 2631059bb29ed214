"""Reads a folder of clips and its labels.json. docs/design/benchmarks.md gives the format."""

import difflib
import json
import math
import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..scenes.scene import TOLERANCE_S, WARMUP_S
from ..suite import InputError

Span = tuple[float, float]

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


def _fields(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Other keys are the user's own notes, but a misspelt one would change the score unseen."""
    fields = {key.strip().lower(): value for key, value in pairs}
    for key in fields:
        for meant in difflib.get_close_matches(key, OPTIONAL_KEYS, 1, 0.85):
            if meant not in fields:
                raise ValueError(f'"{key}" is unknown, and may be meant for "{meant}"')
    return fields


def _text_in(path: Path) -> str:
    saved = path.read_bytes()
    try:
        return saved.decode(json.detect_encoding(saved))
    except UnicodeDecodeError:
        return saved.decode("cp1252")


def _file_in(folder: Path, name: str) -> Path:
    """An accent is one character or two, by the system that made the name."""
    names = [name, unicodedata.normalize("NFC", name), unicodedata.normalize("NFD", name)]
    if found := next((each for each in names if (folder / each).is_file()), None):
        return folder / found
    raise ValueError(f"there is no file at {folder / name}")


def _seconds(value: object, name: str, least: float = 0, most: float = math.inf) -> float:
    if isinstance(value, str) and (clock := re.fullmatch(r"(?:(\d+):)?(\d+(?:\.\d+)?)", value.strip())):
        value = 60 * int(clock[1] or 0) + float(clock[2])
    if (
        isinstance(value, bool)
        or not isinstance(value, int | float)
        or not least <= value <= most
        or value == math.inf
    ):
        bounds = f"from {least:g} to {most:g}" if most < math.inf else f"of at least {least:g}"
        raise ValueError(f'"{name}" must be a number of seconds {bounds}, not {value!r}')
    return float(value)


def _span(start: object, end: object, duration: float) -> Span:
    first = _seconds(start, "start", most=duration)
    return first, _seconds(end, "end", least=first)


def _clip(folder: Path, entry: dict[str, Any], labels: dict[str, Any]) -> Clip:
    file, duration = _file_in(folder, entry["file"]), _seconds(entry["duration"], "duration")
    if (source := str(entry.get("source", "camera")).strip().lower()) not in ("camera", "screen"):
        raise ValueError(f'"source" must be "camera" or "screen", not {source!r}')
    events = [
        Event(
            str(event.get("kind", "event")),
            *_span(event["start"], event.get("end", event["start"]), duration),
        )
        for event in entry["events"]
    ]
    return Clip(
        name=str(entry.get("name", file.stem)),
        file=file,
        screen=source == "screen",
        duration=duration,
        events=events,
        unscored=[_span(start, end, duration) for start, end in entry.get("unscored", [])],
        warmup_s=_seconds(labels.get("warmup_s", WARMUP_S), "warmup_s"),
        tolerance_s=_seconds(labels.get("tolerance_s", TOLERANCE_S), "tolerance_s"),
    )


def read_clips(folder: Path) -> list[Clip]:
    path = folder / "labels.json"
    place, clips = str(path), []
    try:
        labels = json.loads(_text_in(path), object_pairs_hook=_fields)
        for number, entry in enumerate(labels["clips"], 1):
            place = f"{path}, clip {number}"
            clips.append(_clip(folder, entry, labels))
        if not clips:
            raise ValueError("it lists no clips")
    except (OSError, KeyError, ValueError, TypeError, AttributeError) as error:
        cause = (
            f'"{error.args[0]}" is missing'
            if isinstance(error, KeyError)
            else getattr(error, "strerror", error)
        )
        raise InputError(f"{place}: {cause}. docs/design/benchmarks.md gives the format.") from error
    return clips
