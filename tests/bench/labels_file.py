"""Reads and checks the parts of a labels.json that every suite's format has."""

import difflib
import json
import math
import re
import unicodedata
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from .suite import InputError

Span = tuple[float, float]
Fields = dict[str, Any]
T = TypeVar("T")


def _fields(optional_keys: list[str], pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Other keys are the user's own notes, but a misspelt one would change the score unseen."""
    fields = {key.strip().lower(): value for key, value in pairs}
    for key in fields:
        for meant in difflib.get_close_matches(key, optional_keys, 1, 0.85):
            if meant not in fields:
                raise ValueError(f'"{key}" is unknown, and may be meant for "{meant}"')
    return fields


def _text_in(path: Path) -> str:
    saved = path.read_bytes()
    try:
        return saved.decode(json.detect_encoding(saved))
    except UnicodeDecodeError:
        return saved.decode("cp1252")


def file_in(folder: Path, name: str) -> Path:
    """An accent is one character or two, by the system that made the name."""
    names = [name, unicodedata.normalize("NFC", name), unicodedata.normalize("NFD", name)]
    if found := next((each for each in names if (folder / each).is_file()), None):
        return folder / found
    raise ValueError(f"there is no file at {folder / name}")


def seconds(value: object, name: str, least: float = 0, most: float = math.inf) -> float:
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


def span(start: object, end: object, duration: float) -> Span:
    first = seconds(start, "start", most=duration)
    return first, seconds(end, "end", least=first)


def is_screen(entry: Fields) -> bool:
    if (source := str(entry.get("source", "camera")).strip().lower()) not in ("camera", "screen"):
        raise ValueError(f'"source" must be "camera" or "screen", not {source!r}')
    return source == "screen"


def read_labels(
    folder: Path, clip_of: Callable[[Fields, Fields], T], optional_keys: list[str], format_page: str
) -> list[T]:
    """`clip_of` is given each clip's entry and the whole file. Its errors get the clip's number."""
    path = folder / "labels.json"
    place, clips = str(path), []
    try:
        labels = json.loads(_text_in(path), object_pairs_hook=partial(_fields, optional_keys))
        for number, entry in enumerate(labels["clips"], 1):
            place = f"{path}, clip {number}"
            clips.append(clip_of(entry, labels))
        if not clips:
            raise ValueError("it lists no clips")
    except (OSError, KeyError, ValueError, TypeError, AttributeError) as error:
        cause = (
            f'"{error.args[0]}" is missing'
            if isinstance(error, KeyError)
            else getattr(error, "strerror", error)
        )
        raise InputError(f"{place}: {cause}. {format_page} gives the format.") from error
    return clips
