"""Reads a folder of clips and their cases. README.md gives the format."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from ..labels_file import Fields, Span, file_in, is_screen, read_labels, seconds, span
from ..suite import InputError

OPTIONAL_KEYS = ["source", "busy", "kind", "unsure"]


@dataclass(frozen=True)
class Case:
    """One sentence on one clip."""

    clip: str
    file: Path
    duration: float
    screen: bool
    busy: bool
    say: str
    question: str
    kind: str
    events: list[Span]
    """The spans that must each get an alert."""
    unsure: list[Span]
    true: list[Span]
    """When the answer to `question` is yes. Without a lead-in, these are the events."""

    def is_true_at(self, t: float) -> bool:
        return any(start <= t <= end for start, end in self.true)

    def onset_of(self, event: Span) -> float:
        """An event may have begun anywhere in the unsure span that leads into it."""
        return min((start for start, end in self.unsure if end == event[0]), default=event[0])


def _text(value: object, name: str) -> str:
    if not isinstance(value, str) or not value.strip():
        raise ValueError(f'"{name}" must be some text, not {value!r}')
    return value


def _spans(value: object, name: str, duration: float) -> list[Span]:
    if not isinstance(value, list) or not all(isinstance(pair, list) and len(pair) == 2 for pair in value):
        raise ValueError(f'"{name}" must be a list of [start, end] pairs, not {value!r}')
    return sorted(span(start, end, duration) for start, end in value)


def _cases_of(folder: Path, entry: Fields, _: Fields) -> list[Case]:
    file, duration = file_in(folder, _text(entry["file"], "file")), seconds(entry["duration"], "duration")
    if duration == 0:
        raise ValueError('"duration" must be more than 0')
    if not isinstance(busy := entry.get("busy", False), bool):
        raise ValueError(f'"busy" must be true or false, not {busy!r}')
    cases = []
    for case in entry["cases"]:
        true = _spans(case["true"], "true", duration)
        cases.append(
            Case(
                clip=file.stem,
                file=file,
                duration=duration,
                screen=is_screen(entry),
                busy=busy,
                say=_text(case["say"], "say"),
                question=_text(case["question"], "question"),
                kind=_text(case.get("kind", "other"), "kind"),
                events=true,
                unsure=_spans(case.get("unsure", []), "unsure", duration),
                true=true,
            )
        )
    return cases


def read_cases(folder: Path) -> list[Case]:
    clips = read_labels(folder, partial(_cases_of, folder), OPTIONAL_KEYS, "tests/bench/filmed/README.md")
    return [case for cases in clips for case in cases]


def case_named(folder: Path, clip: str, say: str) -> Case:
    for case in read_cases(folder):
        if (case.clip, case.say) == (clip, say):
            return case
    raise InputError(f'{folder} has no case "{say}" on a clip named {clip}.')
